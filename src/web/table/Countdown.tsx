import { useEffect, useState } from 'react';

const URGENT_SECONDS = 5;

export function Countdown({ deadline, clockSkew }: { deadline: number; clockSkew: number }) {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const ticking = setInterval(() => setNow(Date.now()), 250);
    return () => clearInterval(ticking);
  }, []);

  const seconds = Math.max(0, Math.round((deadline - clockSkew - now) / 1000));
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
      {seconds} s
    </span>
  );
}
