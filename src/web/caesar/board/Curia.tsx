import { CAESARS_SPACE } from '../../../games/caesar/rules.ts';
import { range } from '../../../kernel/lists.ts';
import { roman } from '../../../kernel/words.ts';
import { floorOf, HEIGHT, RISER, reachOf, STEP_HEIGHT } from './layout.ts';

const DAIS = floorOf(CAESARS_SPACE);
const ENTABLATURE = 34;

/** The Senate house, with nobody in it: a colonnade, Caesar's niche, and the six steps up to him. */
export function Curia({ width }: { width: number }) {
  const half = width / 2;
  const columns = range(Math.floor((half - 30) / 56)).flatMap((index) => [68 + index * 56, -68 - index * 56]);
  return (
    <g>
      <rect className="wall" x={-half} width={width} height={HEIGHT} />
      <path className="niche" d={`M-42 ${DAIS}V82a42 42 0 0 1 84 0V${DAIS}z`} />
      {columns.map((x) => (
        <Column key={x} x={x} />
      ))}
      <rect className="marble" x={-half} width={width} height={ENTABLATURE - 8} />
      <rect className="marble-shade" x={-half} y={ENTABLATURE - 8} width={width} height="8" />
      <path className="dentils" d={`M${-half} ${ENTABLATURE - 4}h${width}`} />
      <text className="inscription" y="18.5">
        SENATVS · POPVLVSQVE · ROMANVS
      </text>
      {range(CAESARS_SPACE).map((index) => (
        <Step key={index} space={CAESARS_SPACE - index} width={width} />
      ))}
    </g>
  );
}

function Column({ x }: { x: number }) {
  return (
    <g transform={`translate(${x} 0)`}>
      <rect className="marble-shade" x="-8" y={ENTABLATURE} width="16" height={DAIS - ENTABLATURE} />
      <path className="flutes" d={`M-4 ${ENTABLATURE}V${DAIS}M0 ${ENTABLATURE}V${DAIS}M4 ${ENTABLATURE}V${DAIS}`} />
      <path className="gilt" d={`M-13 ${ENTABLATURE}h26v3l-4 7h-18l-4-7z`} />
      <rect className="marble" x="-11" y={DAIS - 17} width="22" height="6" />
    </g>
  );
}

function Step({ space, width }: { space: number; width: number }) {
  const edge = floorOf(space);
  const back = edge - (space === CAESARS_SPACE ? 12 : STEP_HEIGHT - RISER);
  const [front, rear] = [reachOf(space, width), reachOf(space + 1, width)];
  const carpet = (step: number) => 42 + (CAESARS_SPACE - step) * 9;
  const tread = (near: number, far: number) => `M${-far} ${back}H${far}L${near} ${edge}H${-near}z`;
  return (
    <g>
      <path className="marble" d={tread(front, rear)} />
      <path className="carpet" d={tread(carpet(space), carpet(space + 1))} />
      <rect className="riser" x={-front} y={edge} width={front * 2} height={RISER} />
      <path className="nosing" d={`M${-front} ${edge}H${front}`} />
      {[-1, 1].map((side) => (
        <text key={side} className="numeral" x={side * (front - 14)} y={edge + 12.5}>
          {roman(space)}
        </text>
      ))}
    </g>
  );
}
