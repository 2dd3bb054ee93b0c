import { FORMAT } from '../../kernel/format.ts';
import type { Game, Play as KernelPlay } from '../../kernel/game.ts';
import { range } from '../../kernel/lists.ts';
import type { RepublicAction } from './actions.ts';
import { isNeutral } from './basics/factions.ts';
import { cunning } from './bots/cunning.ts';
import { random } from './bots/random.ts';
import { standIn } from './bots/stand-in.ts';
import { steady } from './bots/steady.ts';
import type { RepublicEvent } from './events.ts';
import { apply } from './flow/apply.ts';
import { CHECKS } from './flow/checks.ts';
import { awaited, decisions, invited } from './flow/decisions.ts';
import type { Play } from './flow/play.ts';
import { runOn } from './flow/run.ts';
import type { View } from './flow/view.ts';
import { peek, view } from './flow/view.ts';
import { leastSeconds, pauseAfter, reveals, staysPrivate } from './hosting.ts';
import { SEATS } from './scenarios.ts';
import { emptyTable } from './setup/opening.ts';
import { faultInState } from './state/damage.ts';
import type { Options } from './state/options.ts';
import { faultInSetup, optionsSchema } from './state/options.ts';
import type { State } from './state/state.ts';
import { stateSchema } from './state/state.ts';
import { UPGRADES } from './upgrades.ts';

export interface RepublicTypes {
  options: Options;
  state: State;
  view: View;
  action: RepublicAction;
  event: RepublicEvent;
}

function playOn(state: State, { dice, events, checkpoint, consulted, absent }: KernelPlay<RepublicEvent>): Play {
  return { state, board: state.board, dice, events, scheduled: [], checkpoint, consulted, absent };
}

/** Carries a state on from its innermost step, until it needs an answer. A position set out by hand starts so. */
export function carryOn(state: State, play: KernelPlay<RepublicEvent>): void {
  runOn(playOn(state, play));
}

export const republic: Game<RepublicTypes> = {
  id: 'republic',
  title: 'The Republic of Rome',
  format: FORMAT,
  upgrades: UPGRADES,
  seats: SEATS,
  optionsSchema,
  stateSchema,
  bots: { random, steady, cunning },
  thinkers: ['cunning'],
  checks: CHECKS,
  standIn,
  leastSeconds,
  pauseAfter,
  reveals,
  staysPrivate,
  lastingSecrets: true,
  faultInSetup,
  faultInState,
  setup(seats, options, play) {
    const state = emptyTable(seats, options);
    state.steps.push({ type: 'turn', stage: 'begin' }, { type: 'setup', stage: 'deal', queue: [], provinces: [] });
    if (options.designedStatesmen) state.steps.push({ type: 'design', stage: 'design', designing: range(seats) });
    carryOn(state, play);
    return state;
  },
  seatsIn: (state) => state.board.players,
  decisions,
  awaited,
  invited,
  apply: (state, seat, action, play) => apply(playOn(state, play), seat, action),
  view,
  peek,
  // A Neutral can win, but has no seat at the match. The view's outcome names it.
  outcome: ({ outcome, board }) =>
    outcome && { ending: outcome.ending, winners: outcome.winners.filter((seat) => !isNeutral(board, seat)) },
};
