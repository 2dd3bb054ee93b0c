import { createContext, use, useEffect, useState } from 'react';
import { momentInWords, spanInWords } from '../time/words.ts';

const URGENT_SECONDS = 5;
/** From this far off, the hour of a deadline says more than the time left. */
const DISTANT_SECONDS = 3600;

/** When the table was paused, if it is. Its countdowns stand still meanwhile. */
export const PausedAtContext = createContext<number | null>(null);

export function Countdown({ deadline, clockSkew }: { deadline: number; clockSkew: number }) {
  const pausedAt = use(PausedAtContext);
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const ticking = setInterval(() => setNow(Date.now()), 250);
    return () => clearInterval(ticking);
  }, []);

  const seconds = Math.max(0, Math.round((deadline - (pausedAt ?? now + clockSkew)) / 1000));
  const distant = seconds > DISTANT_SECONDS && `until ${momentInWords(deadline - clockSkew)}`;
  const note = pausedAt === null ? distant : 'paused';
  return (
    <span role="timer" className={seconds <= URGENT_SECONDS ? 'countdown urgent' : 'countdown'}>
      <svg width="0.8em" height="1em" viewBox="0 0 12 16" aria-hidden="true">
        <path
          d="M1 1h10M1 15h10M2 1c0 5 8 9 8 14M10 1c0 5-8 9-8 14"
          fill="none"
          stroke="currentColor"
          strokeWidth="1.5"
        />
      </svg>
      {spanInWords(seconds)}
      {note && <span className="countdown-note"> {note}</span>}
    </span>
  );
}
