import type { Ref } from 'react';
import { OnTheBoard } from './OnTheBoard.tsx';
import type { Outcome } from './outcome.ts';

/** The result, how the dice came to it, and what to do on the board. */
export function Verdict({ ref, outcome }: { ref: Ref<HTMLDivElement>; outcome: Outcome }) {
  return (
    <>
      <div ref={ref} className={`verdict assassination-prompt verdict-${outcome.tone}`} tabIndex={-1}>
        <div>
          <h3>{outcome.title}</h3>
          <p>{outcome.reading}</p>
        </div>
      </div>
      <OnTheBoard consequences={outcome.consequences} />
    </>
  );
}
