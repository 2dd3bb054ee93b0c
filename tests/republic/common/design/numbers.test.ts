import { expect, test } from 'vitest';
import { chanceDealtToRival, statesmenNumbered } from '../../../../src/games/republic/common/design/numbers.ts';

test.each([
  ['early', 5, 20, 12 / 20],
  ['early', 1, 20, 15 / 20],
  ['early', 2, 20, 14 / 20],
  ['early', 5, 21, 0],
  ['early-late', 3, 1, 6 / 20],
  ['early-late', 3, 30, 0],
  ['middle', 6, 25, 20 / 25],
  ['middle-late', 6, 26, 0],
  ['late', 6, 30, 25 / 30],
  ['alternative', 4, 30, 9 / 30],
])('in %s with %d seats, a rival is dealt family %d with chance %d', (scenario, seats, number, chance) => {
  expect(chanceDealtToRival(number, scenario, seats)).toBe(chance);
});

test('the statesmen who share a number are those of the scenario', () => {
  const cornelii = (scenario) => statesmenNumbered(1, scenario).map(({ id }) => id);
  expect(cornelii()).toEqual(['1a', '1b', '1c']);
  expect(cornelii('early')).toEqual(['1a']);
  expect(cornelii('middle')).toEqual(['1b', '1c']);
  expect(cornelii('late')).toEqual(['1c']);
});
