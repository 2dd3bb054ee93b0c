import { at } from '../../kernel/lists.ts';

// Eight dyes and six shapes first repeat a pair at the 25th seat.
const DYES = ['#c0392f', '#2a68b0', '#3a7d3a', '#c2800e', '#83439e', '#12838c', '#c24a86', '#66707a'];
const SHAPES = [
  'M0-9A9 9 0 1 1 0 9 9 9 0 1 1 0-9z',
  'M-8-8H8V8H-8z',
  'M0-9.5 10 8.5H-10z',
  'M0-10.5 9.5 0 0 10.5-9.5 0z',
  'M0-10.5 3-3.6 10.5-3 4.8 2 6.5 9.3 0 5.4-6.5 9.3-4.8 2-10.5-3-3-3.6z',
  'M-3.5-9.5h7v6h6v7h-6v6h-7v-6h-6v-7h6z',
];

/** A seat's colour, and its shape on a 22-unit square about the origin. */
export function markOf(seat: number): { dye: string; shape: string } {
  return { dye: at(DYES, seat % DYES.length), shape: at(SHAPES, seat % SHAPES.length) };
}

export function Mark({ seat }: { seat: number }) {
  const { dye, shape } = markOf(seat);
  return (
    <svg width="1.25em" height="1.25em" viewBox="-15 -15 30 30" aria-hidden="true">
      <circle r="15" fill={dye} />
      <path d={shape} fill="var(--ivory)" transform="scale(.85)" />
    </svg>
  );
}
