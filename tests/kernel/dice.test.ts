import { expect, test } from 'vitest';
import { scriptedDice, secureDice, seededDice, shuffled, weighted } from '../../src/kernel/dice.ts';
import { range, times } from '../../src/kernel/lists.ts';

/** Pearson's statistic against six equal counts. Fair dice pass 50 less than once in a hundred million runs. */
function unfairness(results) {
  const counts = [...new Set(results)].map((face) => results.filter((result) => result === face).length);
  expect(counts).toHaveLength(6);
  const expected = results.length / 6;
  return counts.reduce((total, count) => total + (count - expected) ** 2 / expected, 0);
}

test.each([
  ['secure', secureDice()],
  ['seeded', seededDice(1)],
])('%s dice are fair, and shuffle fairly', (_, dice) => {
  expect(unfairness(times(6000, () => dice.roll(6)))).toBeLessThan(50);
  expect(unfairness(times(6000, () => shuffled(dice, [1, 2, 3]).join()))).toBeLessThan(50);
});

test('neighbouring seeds do not share their first roll', () => {
  const firsts = range(6001).map((seed) => seededDice(seed).roll(6));
  expect(unfairness(firsts.slice(1).map((face, seed) => (face - firsts[seed] + 6) % 6))).toBeLessThan(50);
});

test('a seed that is no number or text is refused', () => {
  expect(() => seededDice(Number.NaN)).toThrow('A seed is a number or a text');
});

test('scripted dice say when they run out or cannot show a face', () => {
  expect(() => scriptedDice([]).roll(6)).toThrow('More dice are needed');
  expect(() => scriptedDice([7]).roll(6)).toThrow('1 to 6, not 7');
});

test('a weighted pick gives each item as many faces as its weight', () => {
  const weights = { a: 2, b: 0, c: 1 };
  const picks = [1, 2, 3].map((face) => weighted(scriptedDice([face]), ['a', 'b', 'c'], (item) => weights[item]));
  expect(picks).toEqual(['a', 'a', 'c']);
});
