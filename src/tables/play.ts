import { createBot } from '../kernel/bots.ts';
import { IllegalAction } from '../kernel/errors.ts';
import { quote } from '../kernel/words.ts';
import { LIMITS } from '../protocol/limits.ts';
import type { ActRequest } from '../protocol/requests.ts';
import type { Draft } from './draft.ts';
import { Refusal } from './refusal.ts';
import type { Chooser } from './snapshot.ts';
import { deadlineFrom } from './wait.ts';

/** A fixed fallback would tell the others what a leaver is about to do, so a bot stands in for him. */
const STAND_IN = 'steady';

export function answer(draft: Draft, seat: number, { decision: id, action }: ActRequest, key: string): void {
  if (draft.match.outcome) throw new Refusal('not-now', 'The game is over.');
  const decision = draft.match.decisions(seat).find((open) => open.id === id);
  if (!decision) throw new Refusal('not-now', `The game has moved on: decision ${quote(id)} is not open to you now.`);
  if (decision.type !== action.type) {
    throw new IllegalAction(`Decision ${quote(id)} takes a ${quote(decision.type)}, not ${quote(action.type)}.`);
  }
  draft.act(seat, action, 'player', key);
}

/** Plays the bots whose pause is over, and everyone else too if the deadline has passed. */
export function playWhatIsDue(draft: Draft): void {
  const { wait } = draft.snapshot;
  const isDue = (time: number | null | undefined) => typeof time === 'number' && time <= draft.now;
  if (isDue(wait?.deadline)) playAwaited(draft, 'timer');
  else if (isDue(wait?.botsDueAt)) playAwaited(draft, null);
}

export function moveOn(draft: Draft, wait: number): void {
  if (draft.snapshot.wait?.id !== wait) throw new Refusal('not-now', 'The table is no longer waiting for that.');
  playAwaited(draft, 'host');
}

export function playAgain(draft: Draft): void {
  if (!draft.match.outcome) throw new Refusal('not-now', 'This game has not ended yet.');
  if (draft.snapshot.results.length >= LIMITS.gamesPerTable) {
    throw new Refusal('not-now', `A table holds ${LIMITS.gamesPerTable} games. Open a new one.`);
  }
  draft.begin(draft.match.rematch());
}

export function setTimer(draft: Draft, timer: number | null): void {
  const { snapshot } = draft;
  snapshot.timer = timer;
  if (snapshot.wait) snapshot.wait.deadline = deadlineFrom(draft.now, timer);
  draft.log({ type: 'timer-set', timer });
}

/** `standInBy` says who has called a stand-in for the people awaited. With null, only bots play. */
function playAwaited(draft: Draft, standInBy: Chooser | null): void {
  const { game, match, snapshot } = draft;
  for (const { seat, decision: id } of snapshot.wait?.open ?? []) {
    const bot = snapshot.occupants[seat]?.bot;
    const by = bot ? 'bot' : standInBy;
    // An earlier answer may have closed this decision.
    const decision = match.decisions(seat).find((open) => open.id === id);
    if (!by || !decision) continue;
    const action = createBot(game, bot ?? STAND_IN).choose(match.view(seat), [decision]);
    draft.act(seat, action ?? decision.fallback, by);
  }
}
