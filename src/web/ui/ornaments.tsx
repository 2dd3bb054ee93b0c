import { range } from '../../kernel/lists.ts';

/** Point down, on a 24-unit square. */
export const DAGGER_PATH =
  'M12 .6a1.9 1.9 0 0 1 1 3.5V7h3.6a1 1 0 0 1 0 2h-2.3l-.7 4 .5 3.4L12 23.5l-2.1-7.1.5-3.4-.7-4H7.4a1 1 0 0 1 0-2H11V4.1A1.9 1.9 0 0 1 12 .6z';

export function Dagger({ size }: { size: number | string }) {
  return (
    <svg width={size} height={size} viewBox="0 0 24 24" fill="currentColor" aria-hidden="true">
      <path d={DAGGER_PATH} />
    </svg>
  );
}

const LEAF = 'M0 0C3-3 3.5-9 0-14-3.5-9-3-3 0 0z';

/** A laurel wreath about the origin, 100 units across, for use inside a drawing. */
export function WreathShape() {
  return [1, -1].map((side) => (
    <g key={side} transform={`scale(${side} 1)`}>
      <path d="M-6 41A41 41 0 0 0 24-33" fill="none" stroke="currentColor" strokeWidth="1.4" />
      {range(9).map((leaf) => (
        <g key={leaf} transform={`rotate(${78 - leaf * 16}) translate(41 0)`} fill="currentColor">
          <path d={LEAF} transform="rotate(24)" />
          <path d={LEAF} transform="rotate(-42)" />
        </g>
      ))}
    </g>
  ));
}

export function Wreath({ size }: { size: number | string }) {
  return (
    <svg width={size} height={size} viewBox="-52 -52 104 104" aria-hidden="true">
      <WreathShape />
    </svg>
  );
}
