import { markOf } from '../../ui/Mark.tsx';
import { DAGGER_PATH } from '../../ui/ornaments.tsx';

// Every figure stands on the origin and faces the viewer.

const TOGA = 'M-12 0C-13-12-11-21-5-23H5C11-21 13-12 12 0z';

function Head({ hair }: { hair: string }) {
  return (
    <>
      <circle className="skin outlined" cy="-28.5" r="6.5" />
      <path d="M-6.6-29a6.6 6.6 0 0 1 13.2 0q-2-3.4-6.6-3.2-4.6-.2-6.6 3.2z" fill={hair} />
      <path className="features" d="M-3.4-28.2h1.8M1.6-28.2h1.8M-1.2-24.8h2.4" />
    </>
  );
}

export function SenatorFigure({ seat, armed }: { seat: number; armed: boolean }) {
  const { dye, shape } = markOf(seat);
  return (
    <>
      <ellipse className="cast-shadow" rx="15" ry="2.5" />
      {armed && <path className="blade outlined" d={DAGGER_PATH} transform="translate(27 -9) rotate(190) scale(1.1)" />}
      <path className="outlined" d={TOGA} fill={dye} />
      <path className="linen" d="M2-23h3c2 .7 3.6 2 4.8 4C5-16-3-15-11.2-16l1.3-3C-5-18.5 0-20 2-23z" />
      <path className="linen" d={shape} transform="translate(0 -7.5) scale(.52)" />
      <Head hair={seat % 3 === 0 ? '#d9d2c4' : '#43302a'} />
    </>
  );
}

export function CaesarFigure({ fallen }: { fallen: boolean }) {
  return (
    <g transform="scale(1.6)">
      <path className="linen outlined" d={TOGA} />
      <path className="imperial" d="M-5-23h3C-1-14 5-9 12.2-7L12 0H5C-3-3-9-10-10.3-18-9.2-20.5-7.5-22.2-5-23z" />
      <path className="gold-thread" d="M-2-23C-1-14 5-9 12.2-7M5 0C-3-3-9-10-10.3-18" />
      <circle className="skin outlined" cy="-28.5" r="6.5" />
      {[1, -1].map((side) => (
        <g key={side} className="laurel" transform={`translate(0 -28.5) scale(${side} 1)`}>
          {[88, 62, 36].map((angle) => (
            <path key={angle} d="M2-6.2C0-9-3-9-4.5-8-3-5.5 0-4.8 2-6.2z" transform={`rotate(${angle})`} />
          ))}
        </g>
      ))}
      <path
        className="features"
        d={
          fallen
            ? 'M-3.6-29.6l2 2m0-2-2 2M1.6-29.6l2 2m0-2-2 2M-1-24.6h2'
            : 'M-3.5-28.6q1 1 2 0M1.5-28.6q1 1 2 0M-1.8-25.3q1.8 1.4 3.6 0'
        }
      />
    </g>
  );
}

export function GuardFigure() {
  return (
    <g transform="scale(1.4)">
      <path className="spear" d="M14 0v-42" />
      <path className="blade outlined" d="m14-50 2.5 9h-5z" />
      <path className="outlined" d={TOGA} fill="#7b6a58" />
      <path className="plume outlined" d="M-7-35c0-9 14-9 14 0z" />
      <Head hair="var(--brass)" />
      <rect className="plume outlined" x="-11" y="-21" width="16" height="21" rx="3" />
      <path className="gold-thread" d="M-3-19v17M-9-10.5H3" />
    </g>
  );
}
