import { range } from '../../../../kernel/lists.ts';
import { markOf } from '../../../ui/Mark.tsx';
import { WreathShape } from '../../../ui/ornaments.tsx';

const COLUMNS = 6;

/** The Senate house, with a column for each faction. */
export function Temple() {
  return (
    <svg
      className="temple"
      viewBox="0 0 400 280"
      role="img"
      aria-label="A temple of six columns, each hung with a faction’s banner"
    >
      <rect width="400" height="280" rx="10" fill="var(--tyrian)" />
      <circle cx="200" cy="150" r="122" fill="var(--crimson)" />
      <g fill="var(--ivory)" stroke="var(--soot)" strokeWidth="1" strokeLinejoin="round">
        <path d="M48 92 200 30l152 62z" />
        <path d="M84 86 200 40l116 46z" fill="var(--brass)" />
        <path d="M54 92h292v22H54zM46 232h308v10H46zM34 242h332v10H34zM22 252h356v10H22z" />
        <path d="M72 114h256v118H72z" fill="var(--soot)" />
        {range(COLUMNS).map((seat) => {
          const { dye, shape } = markOf(seat);
          return (
            <g key={seat} transform={`translate(${80 + seat * 48} 114)`}>
              <path d="M-16 0h32v6l-5 4h-22l-5-4zM-10 10h20l2 102h-24zM-16 112h32v6h-32z" />
              <path d="M-5 12v98M0 12v98M5 12v98" opacity="0.3" />
              <path d="M-13 24h26v44L0 60l-13 8z" fill={dye} />
              <path d={shape} transform="translate(0 42) scale(.8)" stroke="none" />
            </g>
          );
        })}
      </g>
      <g transform="translate(200 68) scale(.3)" color="var(--tyrian)">
        <WreathShape />
      </g>
      <text
        x="200"
        y="109"
        textAnchor="middle"
        fill="var(--tyrian)"
        fontFamily="var(--display)"
        fontSize="15"
        fontWeight="700"
        letterSpacing="7"
      >
        S·P·Q·R
      </text>
    </svg>
  );
}
