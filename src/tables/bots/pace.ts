import { eventsFor, type GameEvent } from '../../kernel/game.ts';
import type { Pace } from '../../protocol/answers.ts';
import type { Draft } from '../model/draft.ts';
import { Refusal } from '../model/refusal.ts';

/** As a share of the server's usual pause. */
const BEATS: Record<Pace, number> = { calm: 1, brisk: 1 / 3, instant: 0 };
/** Time enough to read an offer and to answer it. */
export const OFFER_BEATS = 15;

function beatMs({ config, snapshot }: Draft): number {
  return snapshot.hurried ? 0 : Math.round(config.botPauseMs * BEATS[snapshot.pace]);
}

/** When the bots may play, after what has happened in this change. A pause that has begun is never cut short. */
export function botsDueAt(draft: Draft): number {
  const pending = draft.snapshot.wait?.botsDueAt ?? null;
  const beats = draft.game.pauseAfter?.(draft.events) ?? (pending === null ? 1 : 0);
  return Math.max(pending ?? 0, draft.now + Math.round(beats * beatMs(draft)));
}

/** A bot has made a person an offer. The table waits only if all its people were told, or the pause would tell them. */
export function pauseForOffer(draft: Draft, events: readonly GameEvent[]): void {
  const { wait, occupants } = draft.snapshot;
  if (!wait || occupants.some((one, seat) => !one?.bot && eventsFor(seat, events).length === 0)) return;
  Object.assign(wait, { botsDueAt: draft.now + OFFER_BEATS * beatMs(draft), forOffer: true });
}

export function setPace(draft: Draft, pace: Pace): void {
  draft.snapshot.pace = pace;
  shortenPause(draft);
  draft.log({ type: 'pace-set', pace });
}

/** It is logged even if no bot is awaited, as the answer would otherwise tell whether one is. */
export function hurry(draft: Draft, seat: number): void {
  if (!draft.snapshot.wait) throw new Refusal('not-now', 'No game is being played.');
  draft.snapshot.hurried = true;
  shortenPause(draft);
  draft.log({ type: 'hurried', seat });
}

function shortenPause(draft: Draft): void {
  const { wait } = draft.snapshot;
  if (wait && wait.botsDueAt !== null) wait.botsDueAt = Math.min(wait.botsDueAt, draft.now + beatMs(draft));
}
