import { FORMAT } from '../../kernel/format.ts';
import type { Game, Play as KernelPlay } from '../../kernel/game.ts';
import { range } from '../../kernel/lists.ts';
import { amending } from './amending.ts';
import { cunning } from './bots/cunning.ts';
import { random } from './bots/random.ts';
import { standIn } from './bots/stand-in.ts';
import { steady } from './bots/steady.ts';
import { SEATS } from './data/scenarios.ts';
import { TEMPERAMENT_IDS } from './data/temperaments.ts';
import { awaited, decisions, invited } from './engine/decisions.ts';
import { haltOf } from './engine/pause.ts';
import { apply, runOn } from './engine/run.ts';
import { playWith, running } from './engine/running.ts';
import type { RepublicTypes } from './engine/view.ts';
import { peek, view } from './engine/view.ts';
import { hostedTalk } from './hosted-talk.ts';
import { leastSeconds, pauseAfter, reveals, staysPrivate } from './hosting.ts';
import { LESSONS } from './lessons/lessons.ts';
import type { RepublicEvent } from './model/events.ts';
import { hasPlayer } from './model/factions.ts';
import { optionsSchema } from './model/options.ts';
import type { State } from './model/state.ts';
import { stateSchema } from './model/state.ts';
import { faultInSetup } from './modules/neutrals/options.ts';
import { emptyTable } from './phases/setup/opening.ts';
import { reviewing } from './review/review.ts';
import { RULEBOOK } from './rulebook.ts';
import { factionLabel } from './text/faction-label.ts';
import { faultInState } from './tools/damage.ts';
import { legalPosition, stateOf } from './tools/position/start.ts';
import { resample } from './tools/resample.ts';
import { UPGRADES } from './upgrades.ts';

/** Carries a state on from its innermost step, until it needs an answer. A position set out by hand starts so. */
export function carryOn(state: State, play: KernelPlay<RepublicEvent>): void {
  runOn(playWith(RULEBOOK, state, play));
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
  temperaments: TEMPERAMENT_IDS,
  talk: hostedTalk,
  amending,
  lessons: LESSONS,
  reviewing,
  thinkers: ['cunning'],
  checks: RULEBOOK.checks,
  standIn,
  leastSeconds,
  pauseAfter,
  reveals,
  staysPrivate,
  lastingSecrets: true,
  faultInSetup,
  faultInState,
  resample: (...given) => resample(RULEBOOK, ...given),
  setup(seats, options, play) {
    const state = emptyTable(seats, options);
    state.steps.push({ type: 'turn', stage: 'begin' }, { type: 'setup', stage: 'deal', queue: [], provinces: [] });
    if (options.designedStatesmen) state.steps.push({ type: 'design', stage: 'design', designing: range(seats) });
    carryOn(state, play);
    return state;
  },
  readPosition(text, options) {
    const position = legalPosition(text, options);
    const { board } = position;
    return {
      options: board.options,
      seatLabels: range(board.players).map((seat) => factionLabel(board, seat)),
      setup(play) {
        const state = stateOf(position, play);
        carryOn(state, play);
        return state;
      },
    };
  },
  seatsIn: (state) => state.board.players,
  decisions: (state, seat, wanted) => decisions(RULEBOOK, state, haltOf(RULEBOOK, state), seat, wanted),
  awaited: (state) => awaited(state, haltOf(RULEBOOK, state)),
  invited: (state) => invited(RULEBOOK, state),
  apply: (state, seat, action, play) => apply(playWith(RULEBOOK, state, play), haltOf(RULEBOOK, state), seat, action),
  run: (state) => running(RULEBOOK, state),
  view: (state, seat) => view(RULEBOOK, state, seat),
  peek: (state, seat) => peek(RULEBOOK, state, seat),
  // A Neutral can win, but has no seat at the match. The view's outcome names it.
  outcome: ({ outcome, board }) =>
    outcome && { ending: outcome.ending, winners: outcome.winners.filter((seat) => hasPlayer(board, seat)) },
};
