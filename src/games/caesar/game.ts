import { z } from 'zod';
import { oneOf } from '../../kernel/dice.ts';
import { FORMAT } from '../../kernel/format.ts';
import type { Game, Play } from '../../kernel/game.ts';
import { copy } from '../../kernel/json.ts';
import { at, range, times } from '../../kernel/lists.ts';
import { cunning } from './cunning.ts';
import { decisions } from './decisions.ts';
import {
  DEFAULT_MOTIVE,
  FIRST_SPACE,
  judgeRound,
  legalSteps,
  MOTIVES,
  type Motive,
  SEATS,
  type Step,
} from './rules.ts';
import { type Caesar, type CaesarEvent, type CaesarState, stateSchema } from './state.ts';
import { steady } from './steady.ts';

export const caesar: Game<Caesar> = {
  id: 'caesar',
  title: 'Kill Caesar',
  format: FORMAT,
  seats: SEATS,
  optionsSchema: z.strictObject({}),
  stateSchema,
  bots: { steady, cunning },
  decisions,

  setup: (seats) =>
    opening(
      1,
      times(seats, () => null),
    ),
  rematch: ({ game, motives }, _, were) =>
    opening(
      game + 1,
      were.map((seat) => (seat === null ? null : (motives[seat] ?? null))),
    ),
  seatsIn: (state) => state.spaces.length,
  awaited: ({ picks }) => range(picks.length).filter((seat) => picks[seat] === null),
  outcome: (state) => state.outcome,

  apply(state, seat, action, play) {
    if (action.type === 'motive') {
      state.motives[seat] = action.motive;
      play.events.push({ type: 'motive-chosen', seat, motive: action.motive, audience: [seat] });
      return;
    }
    if (state.picks[seat] === null) play.events.push({ type: 'picked', seat });
    // Adding 0 turns −0, which JSON cannot hold, into 0.
    state.picks[seat] = (action.step + 0) as Step;
    if (state.picks.every((pick) => pick !== null)) reveal(state, state.picks, play);
  },

  view: (state, seat) => ({
    seat,
    game: state.game,
    round: state.round,
    spaces: state.spaces.slice(),
    lastPicks: state.lastPicks.slice(),
    picked: state.picks.map((pick) => pick !== null),
    pick: seat === null ? null : (state.picks[seat] ?? null),
    motive: seat === null ? null : (state.motives[seat] ?? null),
    motives: state.outcome && state.motives.map((motive) => motive ?? DEFAULT_MOTIVE),
    outcome: copy(state.outcome),
  }),

  resample: ({ seat, game, round, spaces, lastPicks, picked, pick, motive, motives, outcome }, _, dice) => ({
    game,
    round,
    spaces: spaces.slice(),
    lastPicks: lastPicks.slice(),
    picks: picked.map((hasPicked, one) => {
      if (one === seat) return pick;
      return hasPicked ? oneOf(dice, legalSteps(at(spaces, one), at(lastPicks, one))) : null;
    }),
    motives: spaces.map((_, one) => (one === seat ? motive : (motives?.[one] ?? oneOf(dice, MOTIVES)))),
    outcome: copy(outcome),
  }),
};

function opening(game: number, motives: (Motive | null)[]): CaesarState {
  return {
    game,
    round: 1,
    spaces: motives.map(() => FIRST_SPACE),
    lastPicks: motives.map(() => null),
    picks: motives.map(() => null),
    motives,
    outcome: null,
  };
}

function reveal(state: CaesarState, picks: Step[], { events }: Play<CaesarEvent>): void {
  state.spaces = state.spaces.map((space, seat) => space + at(picks, seat));
  state.lastPicks = picks;
  state.picks = picks.map(() => null);
  events.push({ type: 'revealed', round: state.round, picks: picks.slice(), spaces: state.spaces.slice() });

  state.outcome = judgeRound(state.spaces, picks);
  if (state.outcome) events.push({ type: 'ended', ...copy(state.outcome) });
  else state.round++;
}
