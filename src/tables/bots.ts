import { createBot } from '../kernel/bots.ts';
import { type Action, type Decision, firstRequired } from '../kernel/decision.ts';
import { secureDice } from '../kernel/dice.ts';
import { IllegalAction } from '../kernel/errors.ts';
import { same } from '../kernel/json.ts';
import type { Draft } from './draft.ts';
import { botsDueAt } from './pace.ts';
import type { Chooser } from './snapshot.ts';
import { botsToPlay } from './wait.ts';

/** Unless the game has a stand-in of its own. A fixed fallback would tell the others what a leaver is about to do. */
const STAND_IN = 'steady';
/** One change holds the server for about this long at most, and no more actions than this. */
export const BATCH = { ms: 15, actions: 100 };
/** After this many optional acts in a row, a bot is offered only what it has to answer. */
export const MOST_DAWDLING = 20;

/** The rules threw in the middle of a bot's action, so the draft is spoilt. */
export class BrokenMove extends Error {
  override name = 'BrokenMove';
}

/** Plays the awaited bots, round after round, until they should pause or the batch is full. */
export function playBots(draft: Draft): void {
  const { snapshot, committed } = draft;
  const stopAt = performance.now() + BATCH.ms;
  const isFull = () => snapshot.version - committed.version >= BATCH.actions || performance.now() >= stopAt;
  endPause(draft);
  for (let bots = botsToPlay(draft); bots.length > 0; bots = botsToPlay(draft)) {
    // Bots that are asked at once answer in the same beat.
    for (const seat of bots) playBot(draft, seat);
    if (botsDueAt(draft) > draft.now || isFull()) return;
  }
}

/** Answers every required decision of the wait. `standInBy` says who has called a stand-in for the people. */
export function playForEveryone(draft: Draft, standInBy: Chooser): void {
  const { match, snapshot } = draft;
  endPause(draft);
  for (const { seat, decision: id } of snapshot.wait?.open ?? []) {
    const bot = snapshot.occupants[seat]?.bot;
    // An earlier answer may have closed this decision.
    const decision = match.decisions(seat).find((open) => open.id === id && open.required);
    if (decision) play(draft, seat, bot ?? STAND_IN, bot ? 'bot' : standInBy, [decision], decision);
  }
}

/** The way on after a `BrokenMove`. */
export function playFallbacks(draft: Draft): void {
  endPause(draft);
  for (const seat of botsToPlay(draft)) {
    const decision = firstOwed(draft.match.decisions(seat));
    if (decision) draft.act(seat, decision.fallback, 'bot');
  }
}

function endPause({ snapshot: { wait } }: Draft): void {
  if (wait) wait.botsDueAt = null;
}

function firstOwed(decisions: readonly Decision[]): Decision | undefined {
  return decisions.find(({ invited }) => invited) ?? firstRequired(decisions);
}

function playBot(draft: Draft, seat: number): void {
  const occupant = draft.snapshot.occupants[seat];
  const decisions = draft.match.decisions(seat);
  const required = firstOwed(decisions);
  if (!occupant?.bot || !required) return;

  if (required.invited) {
    play(draft, seat, occupant.bot, 'bot', [required], required);
    // An answer that changed nothing would be given again for ever.
    if (draft.match.decisions(seat).some((open) => same(open, required))) draft.act(seat, required.fallback, 'bot');
    return;
  }
  const offered = occupant.dawdled < MOST_DAWDLING ? decisions : [required];
  const { type } = play(draft, seat, occupant.bot, 'bot', offered, required);
  occupant.dawdled = decisions.some((one) => one.type === type && one.required) ? 0 : occupant.dawdled + 1;
}

function play(draft: Draft, seat: number, bot: string, by: Chooser, offered: Decision[], required: Decision): Action {
  const { game, match, snapshot, hosting } = draft;
  const failed = `The ${bot} bot failed at ${required.id}, in seat ${seat} of table ${snapshot.id}.`;
  let action: Action | null = null;
  try {
    const player = (by !== 'bot' && game.standIn?.(secureDice())) || createBot(game, bot);
    action = player.choose(match.view(seat), offered);
    if (action) {
      draft.act(seat, action, by);
      return action;
    }
  } catch (cause) {
    if (action && !(cause instanceof IllegalAction)) throw new BrokenMove(failed, { cause });
    hosting.report(new Error(failed, { cause }));
  }
  draft.act(seat, required.fallback, by);
  return required.fallback;
}
