import { range } from '../../../../kernel/lists.ts';
import { markOf } from '../../../ui/Mark.tsx';
import { PlayerName } from '../../../ui/PlayerName.tsx';
import { useSetting } from '../../shared/context.ts';

export interface InfluencePoint {
  readonly label: string;
  /** By seat. */
  readonly influence: readonly number[];
}

const SIZE = { width: 360, height: 230 };
const PLOT = { left: 30, right: 344, top: 12, bottom: 192 };
const MOST_TICKS = { across: 10, up: 5 };
const STEPS = [5, 10, 20, 25, 50, 100];

interface InfluenceChartProps {
  readings: readonly InfluencePoint[];
  /** Who played a faction when, if it changed hands. */
  played(seat: number): string | null;
}

/** Each faction's Influence as each year began, and at the end. */
export function InfluenceChart({ readings, played }: InfluenceChartProps) {
  const { board, nameOf } = useSetting();
  const seats = range(board.seats);
  const most = Math.max(1, ...readings.flatMap(({ influence }) => influence));
  const step = STEPS.find((size) => most / size <= MOST_TICKS.up) ?? most;
  const levels = Math.ceil(most / step);
  const last = readings.length - 1;
  const every = Math.ceil(readings.length / MOST_TICKS.across);
  const isTick = (place: number) => place === last || (place % every === 0 && last - place >= every);
  const x = (place: number) => PLOT.left + 8 + ((PLOT.right - PLOT.left - 8) * place) / Math.max(1, last);
  const y = (influence = 0) => PLOT.bottom - ((PLOT.bottom - PLOT.top) * influence) / (levels * step);

  return (
    <figure className="stack tight influence-chart">
      <svg viewBox={`0 0 ${SIZE.width} ${SIZE.height}`} aria-hidden="true">
        {range(levels + 1).map((level) => (
          <g key={level} transform={`translate(0 ${y(level * step)})`}>
            <line x1={PLOT.left} x2={PLOT.right} />
            <text x={PLOT.left - 6} y="4" textAnchor="end">
              {level * step}
            </text>
          </g>
        ))}
        {readings.map(
          ({ label }, place) =>
            isTick(place) && (
              <text key={label} x={x(place)} y={PLOT.bottom + 18} textAnchor="middle">
                {label}
              </text>
            ),
        )}
        <text x={(PLOT.left + PLOT.right) / 2} y={SIZE.height - 4} textAnchor="middle">
          Year
        </text>
        {seats.map((seat) => {
          const { dye, shape } = markOf(seat);
          const points = readings.map(({ influence }, place) => `${x(place)} ${y(influence[seat])}`);
          return (
            <g key={seat} fill={dye}>
              <polyline points={points.join(' ')} stroke={dye} />
              {points.map(
                (point, place) =>
                  isTick(place) && <path key={point} d={shape} transform={`translate(${point}) scale(.5)`} />,
              )}
            </g>
          );
        })}
      </svg>
      <figcaption className="row small" aria-hidden="true">
        {seats.map((seat) => (
          <span key={seat}>
            <PlayerName seat={seat} name={nameOf(seat)} />
            {played(seat) && <span className="soft"> ({played(seat)})</span>}
          </span>
        ))}
      </figcaption>
      <div className="visually-hidden">
        <table>
          <caption>Each faction’s Influence as each year began, and at the end</caption>
          <thead>
            <tr>
              <th scope="col">Year</th>
              {seats.map((seat) => (
                <th key={seat} scope="col">
                  <bdi>{played(seat) ?? nameOf(seat)}</bdi>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {readings.map(({ label, influence }) => (
              <tr key={label}>
                <th scope="row">{label}</th>
                {seats.map((seat) => (
                  <td key={seat}>{influence[seat]}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </figure>
  );
}
