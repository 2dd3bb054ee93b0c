import { createBot } from '../../kernel/bots.ts';
import type { Action } from '../../kernel/decision.ts';
import { secureDice } from '../../kernel/dice.ts';
import { IllegalAction } from '../../kernel/errors.ts';
import type { Counsel } from '../../kernel/game.ts';
import { same } from '../../kernel/json.ts';
import type { Draft } from '../model/draft.ts';
import type { Chooser } from '../model/snapshot.ts';
import { type BotChoices, botsToPlay, choicesOf, firstOwed, nextBots, peopleInvited, thinksLong } from './awaited.ts';
import { botsDueAt, pauseForOffer } from './pace.ts';
import { counselOf } from './thinker.ts';
import type { Thought, Thoughts } from './thinking.ts';

/**
 * Answers for a thinker that cannot, and for a person unless the game has a stand-in of its own. A fixed fallback would
 * tell the others what a leaver is about to do.
 */
const STAND_IN = 'steady';
/** One change holds the server for about this long at most, and no more actions than this. */
export const BATCH = { ms: 5, actions: 100 };

/** The rules threw in the middle of a bot's action, so the draft is spoilt. */
export class BrokenMove extends Error {
  override name = 'BrokenMove';
}

interface Move extends BotChoices {
  seat: number;
  bot: string;
  by: Chooser;
}

/** Plays the awaited bots, round after round, until they should pause, one has to think, or the batch is full. */
export function playBots(draft: Draft, thoughts: Thoughts): void {
  const { game, snapshot, committed } = draft;
  const stopAt = performance.now() + BATCH.ms;
  const isFull = () => snapshot.version - committed.version >= BATCH.actions || performance.now() >= stopAt;
  endPause(draft);
  let bots = nextBots(draft);
  while (bots.length > 0) {
    // Bots that are asked at once answer in the same beat.
    for (const seat of bots) playBot(draft, seat, thoughts.get(seat));
    if (botsDueAt(draft) > draft.now || isFull()) return;
    bots = nextBots(draft);
    if (bots.some((seat) => thinksLong(game, snapshot.occupants[seat]))) return;
  }
}

/** Answers every required decision of the wait. `standInBy` says who has called a stand-in for the people. */
export function playForEveryone(draft: Draft, standInBy: Chooser): void {
  const { game, match, snapshot } = draft;
  endPause(draft);
  for (const { seat, decision: id } of snapshot.wait?.open ?? []) {
    const occupant = snapshot.occupants[seat];
    const bot = (!thinksLong(game, occupant) && occupant?.bot) || STAND_IN;
    // An earlier answer may have closed this decision.
    const owed = match.decisions(seat).find((open) => open.id === id && open.required);
    if (owed) play(draft, { seat, bot, by: occupant?.bot ? 'bot' : standInBy, owed, offered: [owed] });
  }
}

/** The way on after a `BrokenMove`, which past the deadline may have been a stand-in's. */
export function playFallbacks(draft: Draft): void {
  const { match, snapshot, now } = draft;
  const { wait, occupants, pausedAt } = snapshot;
  if (pausedAt !== null) return;
  endPause(draft);
  for (const seat of botsToPlay(draft)) {
    const decision = firstOwed(match.decisions(seat));
    if (decision) draft.act(seat, decision.fallback, 'bot');
  }
  for (const { seat, decision: id } of wait?.deadline && wait.deadline <= now ? wait.open : []) {
    const owed = match.decisions(seat).find((open) => open.id === id && open.required);
    if (owed && !occupants[seat]?.bot) draft.act(seat, owed.fallback, 'timer');
  }
}

function endPause({ snapshot: { wait } }: Draft): void {
  if (wait) Object.assign(wait, { botsDueAt: null, forOffer: false });
}

function playBot(draft: Draft, seat: number, thought: Thought | undefined): void {
  const { game, match, snapshot, events } = draft;
  const occupant = snapshot.occupants[seat];
  const choices = occupant && choicesOf(match, seat, occupant);
  if (!occupant?.bot || !choices) return;

  const move: Move = { ...choices, seat, bot: occupant.bot, by: 'bot' };
  const [invited, told] = [peopleInvited(draft), events.length];
  const action = thinksLong(game, occupant) ? playThought(draft, move, thought) : play(draft, move);
  if (!action) return;
  const { owed, offered } = choices;
  if (!owed.invited) {
    occupant.dawdled = offered.some((one) => one.type === action.type && one.required) ? 0 : occupant.dawdled + 1;
  } else if (match.decisions(seat).some((open) => same(open, owed))) {
    // An answer that changed nothing would be given again for ever.
    draft.act(seat, owed.fallback, 'bot');
  }
  if (peopleInvited(draft).some((person) => !invited.includes(person))) pauseForOffer(draft, events.slice(told));
}

/** Null if another bot's answer in this beat has overtaken the thought, so that the seat must think again. */
function playThought(draft: Draft, move: Move, thought: Thought | undefined): Action | null {
  if (!thought || !same(thought.owed, move.owed)) return null;
  if (thought.result === 'failed') draft.config.report(failure(draft, move, thought.cause));
  else {
    try {
      return thought.counsel ? follow(draft, move, thought.counsel) : fallBack(draft, move);
    } catch (cause) {
      if (!(cause instanceof IllegalAction)) throw cause;
      if (draft.played) return null;
      if (!thought.dated) draft.config.report(failure(draft, move, cause));
    }
  }
  return play(draft, { ...move, bot: STAND_IN });
}

function play(draft: Draft, move: Move): Action {
  const { game, match, config } = draft;
  try {
    const player = (move.by !== 'bot' && game.standIn?.(secureDice())) || createBot(game, move.bot);
    const counsel = counselOf(player, match.view(move.seat), move.offered);
    if (counsel) return follow(draft, move, counsel);
  } catch (cause) {
    if (cause instanceof BrokenMove) throw cause;
    config.report(failure(draft, move, cause));
  }
  return fallBack(draft, move);
}

function fallBack(draft: Draft, { seat, by, owed }: Move): Action {
  draft.act(seat, owed.fallback, by);
  return owed.fallback;
}

function follow(draft: Draft, move: Move, { action, remark }: Counsel): Action {
  const { seat, by } = move;
  // Nobody puts words in the mouth of a person who is away.
  const speaks = by === 'bot' && draft.snapshot.occupants[seat]?.tokenHash === null;
  try {
    draft.act(seat, action, by, speaks ? { remark } : {});
  } catch (cause) {
    throw cause instanceof IllegalAction ? cause : new BrokenMove(failure(draft, move, cause).message, { cause });
  }
  return action;
}

function failure({ snapshot }: Draft, { bot, owed, seat }: Move, cause: unknown): Error {
  return new Error(`The ${bot} bot failed at ${owed.id}, in seat ${seat} of table ${snapshot.id}.`, { cause });
}
