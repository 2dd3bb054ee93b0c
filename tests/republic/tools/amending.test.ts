import { expect, test } from 'vitest';
import { amending } from '../../../src/games/republic/amending.ts';
import {
  FIGURE_RANGES,
  figureOn,
  ROMES_FIGURES,
  SENATORS_FIGURES,
} from '../../../src/games/republic/model/corrections.ts';
import { stateBehind } from '../../../src/games/republic/tools/amending/backstage.ts';
import * as ides from '../../../src/index.ts';
import { between, oneOf } from '../../../src/kernel/dice.ts';
import { copy } from '../../../src/kernel/json.ts';
import { range } from '../../../src/kernel/lists.ts';
import { startAt } from '../../conformance/head-starts.js';
import { tableFor } from '../../conformance/position-trip.js';

const { brokenInvariant, createBot, republic, resumeMatch, seededDice } = ides;

/** The basic game, advanced rules and Neutrals. IDES_GAMES asks for more. */
const GAMES = range(Number(process.env.IDES_GAMES ?? 6));
const botsFor = (seats, name, dice) => range(seats).map(() => createBot(republic, name, { dice }));
const sorted = (cards) => cards.toSorted();
const cardsOf = ({ drawPile }) => drawPile.map(({ card }) => card);

/** A whole game, with the state at each phase's opening and all that had happened by then. */
function played(number, changes = {}) {
  const table = { ...tableFor(ides, number), ...changes };
  const dice = seededDice(`amending ${number}`);
  const [openings, events, actions] = [[], [], []];
  const noting = (play, work) => {
    const checkpoint = (_, state) => openings.push({ state: copy(state), told: events.length + play.events.length });
    const result = work({ ...play, checkpoint });
    events.push(...copy(play.events));
    return result;
  };
  const game = {
    ...republic,
    run: undefined,
    setup: (seats, options, play) => noting(play, (noted) => republic.setup(seats, options, noted)),
    apply(state, seat, action, play) {
      actions.push({ action: copy(action), after: events.length });
      noting(play, (noted) => republic.apply(state, seat, action, noted));
    },
  };
  const match = startAt(ides, game, table, dice);
  match.playOn(botsFor(table.seats, number % 2 ? 'random' : 'steady', dice));
  return { openings, events, actions, dice, last: match.save().state };
}

test.each(GAMES)('game %i goes back to each phase as it was, but for the order of the pile', (number) => {
  const { openings, dice, last } = played(number);
  let moved = 0;
  for (const { state } of openings) {
    const backstage = amending.backstage(state);
    const behind = stateBehind(state.board, backstage, last, dice);
    const lasting = ({ board, steps, factions, offers, privateDeals, generations, unused, ...rest }) => ({
      ...{ board: { ...board, phase: null }, steps, offers, privateDeals, generations, unused: sorted(unused) },
      factions: factions.map((secrets) => ({ ...secrets, stops: null })),
      pile: sorted(cardsOf(rest)),
      sections: rest.drawPile.map(({ section }) => section),
    });
    expect(lasting(behind)).toEqual(lasting(state));
    if (cardsOf(behind).join() !== cardsOf(state).join()) moved++;
    if (!state.board.eraEnds) expect(cardsOf(behind).slice(-13)).toContain('era-ends');

    const events = [];
    const reopened = amending.reopen(state.board, backstage, last, { dice, events });
    expect(events[0]).toEqual({ type: 'phase-began', turn: state.board.turn, phase: state.board.phase });
    expect(brokenInvariant(reopened)).toBeNull();
    expect(reopened.pause.number).toBeGreaterThan(last.pause.number);
    resumeMatch(republic, { game: 'republic', format: republic.format, state: reopened });
  }
  expect(moved).toBeGreaterThan(openings.length / 2);
});

test('a later era’s cards are not shuffled into an earlier', () => {
  const [{ state }] = played(1, { seats: 3, headStart: 'none', options: { scenario: 'early-middle' } }).openings;
  const behind = stateBehind(state.board, amending.backstage(state), state, seededDice(1));
  const early = ({ drawPile }) => sorted(drawPile.flatMap(({ card, section }) => (section ? [] : card)));
  expect(early(behind)).toEqual(early(state));
});

test.each(GAMES)('the events of game %i tell every hand and Faction Treasury as each phase opened', (number) => {
  const { openings, events, actions, dice, last } = played(number, { headStart: 'none' });
  for (const [place, { state, told }] of openings.entries()) {
    if (state.steps.at(-1).type === 'end-game') continue;
    const past = {
      events: events.slice(0, told),
      actions: actions.filter(({ after }) => after < told),
      scenes: openings.slice(0, place + 1).map((one) => one.state.board),
    };
    const behind = stateBehind(state.board, amending.recover(past, last, dice), last, dice);
    const known = ({ factions, steps, drawPile, generations }) => ({
      held: factions.map(({ hand, treasury, design }) => ({ hand: sorted(hand), treasury, design })),
      ...{ steps, generations, pile: drawPile.length },
    });
    expect(known(behind)).toEqual(known(state));
    expect(brokenInvariant({ ...behind, board: state.board })).toBeNull();
  }
});

function anyCorrection(board, dice) {
  const figure = oneOf(dice, [...SENATORS_FIGURES, ...ROMES_FIGURES]);
  const named = ROMES_FIGURES.includes(figure) ? { figure } : { figure, senator: oneOf(dice, board.senators)?.id };
  const { min, max } = FIGURE_RANGES[figure];
  // Mostly what Rome can survive, so that the game lasts.
  const usual =
    figure === 'treasury' ? between(dice, 50, 300) : between(dice, min, Math.min(max, figure === 'unrest' ? 3 : 12));
  return {
    ...named,
    from: figureOn(board, named),
    to: dice.roll(12) === 1 ? max : oneOf(dice, [usual, figure === 'treasury' && dice.roll(6) > 1 ? usual : min]),
  };
}

test.each(GAMES)('game %i is played to its end through corrections at every chance', (number) => {
  const table = tableFor(ides, number);
  const dice = seededDice(`corrections ${number}`);
  let corrections = 0;
  const correcting = {
    ...republic,
    run: undefined,
    apply(state, seat, action, play) {
      republic.apply(state, seat, action, play);
      if (state.board.senators.length === 0) return;
      const correction = anyCorrection(state.board, dice);
      if (dice.roll(3) > 1 || !amending.canBeCorrected(state) || amending.faultInCorrection(state, correction)) return;
      amending.correct(state, seat, correction, play);
      expect(brokenInvariant(state)).toBeNull();
      corrections++;
    },
  };
  const match = startAt(ides, correcting, table, dice);
  // Not trusted, so that each answer is checked against its form.
  match.playOn(
    botsFor(table.seats, number % 2 ? 'steady' : 'random', dice).map((bot) => ({
      choose: (...asked) => bot.choose(...asked),
    })),
  );
  expect([match.outcome === null, corrections > 0]).toEqual([false, true]);
});
