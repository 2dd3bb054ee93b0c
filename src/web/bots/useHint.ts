import { useState } from 'react';
import type { GameTypes } from '../../kernel/game.ts';
import { same } from '../../kernel/json.ts';
import type { Hint } from '../../protocol/answers.ts';
import { useRequest } from '../useRequest.tsx';

export type Hinting<T extends GameTypes = GameTypes> = ReturnType<typeof useHint<T>>;

/** A hint is shown only while the `position` that it was asked in lasts. That is any JSON. */
export function useHint<T extends GameTypes>(position: unknown, fetchHint: () => Promise<Hint<T>>) {
  const [given, setGiven] = useState<{ position: unknown; hint: Hint<T> } | null>(null);
  const { run, busy, failure } = useRequest();
  const [askedIn, setAskedIn] = useState(position);
  // Forgotten, and not just hidden, since after an undo the same position can be another question.
  if (given && !same(given.position, position)) setGiven(null);

  function ask() {
    setAskedIn(position);
    run(async () => setGiven({ position, hint: await fetchHint() }));
  }

  const isCurrent = same(askedIn, position);
  return {
    hint: given?.hint ?? null,
    busy: busy && isCurrent,
    failure: isCurrent && failure,
    toggle: () => (given ? setGiven(null) : ask()),
  };
}
