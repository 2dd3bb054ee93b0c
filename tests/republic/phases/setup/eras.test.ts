import { expect, test } from 'vitest';
import { position } from '../../position.ts';

const DRAW = [1, 1];
/** 13 is Allied Enthusiasm in the Early era, and Barbarian Raids in the Middle. */
const EVENT = [3, 4, 4, 4, 5];

/** One initiative for each roll, over a pile of `[card, section]`. */
const initiatives = (scenario, pile, ...rolls) =>
  position({
    phase: 'forum',
    options: { scenario },
    steps: rolls.map(() => ({ type: 'initiative', stage: 'draw', seat: 0 })),
    dice: rolls.flat(),
    edit(state) {
      state.drawPile = pile.map(([card, section]) => ({ card, section }));
    },
  }).skipTo();

test('3.04.1: the era turns with the first card of the next deck, even one that goes to a hand', () => {
  const pile = [
    ['mining', null],
    ['tribune', 'middle'],
    ['tullius', 'middle'],
  ];
  const table = initiatives('early-middle', pile, DRAW, EVENT, DRAW, DRAW, EVENT);
  expect(table.told('event-came').map(({ event }) => event)).toEqual(['allied-enthusiasm', 'barbarian-raids']);
  expect(table.told('era-began')).toEqual([{ type: 'era-began', era: 'middle' }]);
});

test('3.04.1: a card of an earlier section does not turn the era back', () => {
  const pile = [
    ['tribune', 'late'],
    ['assassin', 'middle'],
  ];
  expect(initiatives('early-late', pile, DRAW, DRAW).board.era).toBe('late');
});

test.each([
  ['alternative', 7, 'early', 'early'],
  ['alternative', 8, 'early', 'middle'],
  ['alternative', 15, 'middle', 'middle'],
  ['alternative', 16, 'middle', 'late'],
  ['early-late', 8, 'early', 'early'],
])('3.05.1: in %s, turn %i takes the era from %s to %s', (scenario, turn, era, next) => {
  const table = position({
    phase: 'mortality',
    options: { scenario },
    board: { turn: turn - 1, era },
    dice: [31],
    edit: ({ steps }) => Object.assign(steps[0], { stage: 'begin' }),
  });
  expect(table.board).toMatchObject({ turn, era: next });
});
