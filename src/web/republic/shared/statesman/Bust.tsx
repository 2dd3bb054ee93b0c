/** A marble senator in profile, about the origin and 100 units tall, for use inside a drawing. */
export function BustShape() {
  return (
    <g stroke="var(--soot)" strokeWidth="0.7" strokeLinecap="round" strokeLinejoin="round" fill="var(--ivory)">
      <path d="M-13 20c2-6 3-12 0-18-6-6-9-13-8-21 1-13 12-19 22-19 10 0 16 5 17 13l1 6-.5 2.5c2.5 2.5 4.5 6.5 5.5 10.5l-4.5 2 .7 3-1.7 1.2 1.2 1.6-1.2 2c1.5 3.5.5 6.7-3 7-3 .2-6-.3-8 .7-1.5 3-1 8 .5 13L2 34z" />
      <path
        d="M-14 .5c-5-5-8.5-12-7.5-20C-20.5-32-10-39 1-39c10 0 17 5 18 12l-3-1-1 2-3-1.5-1.5 2.5-2.5-.5c0 4-2 6-4 8l.5 6-3-1c0-5-6-5-6 0 0 2 1 4 2 5-2 5-6 8-11.5 8z"
        fill="var(--card-stone)"
      />
      <path
        d="M10-19.5c3-1.5 6-1 8.5.5M11-15.5c2-1.5 3.5-1.5 5 0-1.5 1-3 1.2-5 0M18-7c-3 1-4.5 4-4.5 7M18.5-.8h-3M8.5 11.5C3 10 0 6-1 1M-1-13c-2 0-2 3 0 4"
        fill="none"
      />
      <path d="M-36 50c0-15 9-26 22-32 6 6 14 9 24 6 12 5 21 12 23 26z" />
      <path d="M-14 18c4 14 15 25 30 32H2c-11-6-19-16-22-28.5z" fill="var(--crimson)" />
      <path d="M-26 27c2 9 7 17 15 23M-32 36c1 5 4 10 8 14M-2 26c6 10 16 18 28 23M10 24c3 8 10 14 19 17" fill="none" />
    </g>
  );
}
