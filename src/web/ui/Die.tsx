import './Die.css';

/** Where the pips of each face sit on a three-by-three grid, counted in reading order. */
const PIPS: Readonly<Record<number, readonly number[]>> = {
  1: [4],
  2: [2, 6],
  3: [2, 4, 6],
  4: [0, 2, 6, 8],
  5: [0, 2, 4, 6, 8],
  6: [0, 2, 3, 5, 6, 8],
};

export type DieTone = 'white' | 'red';

interface DieProps {
  face: number;
  tone?: DieTone;
  /** For a picture of a face rather than a roll. */
  still?: boolean;
}

/** A six-sided die that tumbles in when it appears or its face changes. Set `--die-size` on a parent to resize it. */
export function Die({ face, tone = 'white', still = false }: DieProps) {
  return (
    <svg
      key={face}
      className={`die die-${tone}${still ? '' : ' die-tumbling'}`}
      viewBox="0 0 40 40"
      role="img"
      aria-label={`${tone === 'red' ? 'Red' : 'White'} die showing ${face}`}
    >
      <rect className="die-edge" x="1" y="1" width="38" height="38" rx="8" />
      <rect className="die-face" x="2" y="2" width="36" height="34.5" rx="7" />
      {PIPS[face]?.map((pip) => (
        <circle key={pip} cx={10.5 + (pip % 3) * 9.5} cy={9.8 + Math.floor(pip / 3) * 9.5} r={face === 1 ? 4.6 : 3.4} />
      ))}
    </svg>
  );
}
