import './board.css';
import { CAESARS_SPACE } from '../../../games/caesar/rules.ts';
import { Curia } from './Curia.tsx';
import { CaesarFigure, SenatorFigure } from './figures.tsx';
import { floorOf } from './layout.ts';

const CAST = [
  { seat: 1, space: 6, x: -96, armed: true },
  { seat: 0, space: 5, x: 62, armed: true },
  { seat: 2, space: 5, x: -48, armed: false },
  { seat: 3, space: 4, x: 118, armed: false },
  { seat: 4, space: 4, x: -112, armed: true },
  { seat: 5, space: 4, x: 6, armed: false },
];

/** The box lid. */
export function Poster() {
  return (
    <svg className="board poster" viewBox="-180 0 360 253" aria-hidden="true">
      <Curia width={380} />
      <g transform={`translate(0 ${floorOf(CAESARS_SPACE) - 2})`}>
        <CaesarFigure fallen={false} />
      </g>
      {CAST.map(({ seat, space, x, armed }) => (
        <g key={seat} transform={`translate(${x} ${floorOf(space) - 2}) scale(${x > 0 ? -1.2 : 1.2} 1.2)`}>
          <SenatorFigure seat={seat} armed={armed} />
        </g>
      ))}
    </svg>
  );
}
