import { type ReactNode, useState } from 'react';
import type { CaesarEvent } from '../../../games/caesar/state.ts';
import { Button } from '../../ui/Button.tsx';
import { useRequest } from '../../useRequest.tsx';

export interface GamePlayed {
  events: readonly CaesarEvent[];
  names: readonly string[];
  /** The seat to show first; null for a spectator. */
  reader: number | null;
}

/** The review, its arithmetic and the solved odds are all fetched only when somebody asks. */
export function ReviewOffer(game: GamePlayed) {
  const [review, setReview] = useState<ReactNode>(null);
  const { run, busy, failure } = useRequest();

  async function open() {
    const { reviewOf } = await import('./Review.tsx');
    setReview(await reviewOf(game));
  }

  return (
    review ?? (
      <div className="stack tight">
        {failure}
        <Button disabled={busy} onClick={() => run(open)}>
          {busy ? 'Consulting the augurs…' : 'Review the picks'}
        </Button>
      </div>
    )
  );
}
