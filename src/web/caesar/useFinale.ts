import { useEffect, useState } from 'react';
import type { CaesarView } from '../../games/caesar/state.ts';
import { useMedia } from '../useMedia.ts';
import { BLOWS } from './story.ts';

/** Long enough for the picks to show and the senators to move, as board.css times them. */
const REVEAL_MS = 2000;
const BLOW_MS = 140;
const HUSH_MS = 900;

export type Finale =
  { stage: 'playing' } | { stage: 'revealing' } | { stage: 'striking'; blows: number } | { stage: 'over' };

/** Paces an ending that is seen to happen. One that had already happened is shown whole. Mount it once a game. */
export function useFinale({ outcome }: CaesarView): Finale {
  const still = useMedia('(prefers-reduced-motion: reduce)');
  const [missed] = useState(outcome !== null);
  const [beat, setBeat] = useState(0);
  const lastBeat = outcome && outcome.winners.length > 0 ? BLOWS : 0;
  const running = outcome !== null && !missed && !still && beat <= lastBeat;

  useEffect(() => {
    if (!running) return undefined;
    const next = setTimeout(() => setBeat(beat + 1), beat === 0 ? REVEAL_MS : beat === BLOWS ? HUSH_MS : BLOW_MS);
    return () => clearTimeout(next);
  }, [running, beat]);

  if (!outcome) return { stage: 'playing' };
  if (!running) return { stage: 'over' };
  return beat === 0 ? { stage: 'revealing' } : { stage: 'striking', blows: beat };
}
