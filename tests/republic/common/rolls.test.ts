import { expect, test } from 'vitest';
import {
  chanceOf,
  diceOff,
  plainRoll,
  rankByDice,
  roll,
  rollAmount,
} from '../../../src/games/republic/common/rolls.ts';
import { scriptedDice } from '../../../src/kernel/dice.ts';

const playWith = (faces, omens = 0) => ({
  board: { events: { 'evil-omens': omens } },
  events: [],
  dice: scriptedDice(faces),
});

const COLOURS = ['red', 'blue', 'green'];
/** 9, 9 and 4, and then 5 and 8. */
const TIE = [4, 5, 3, 6, 2, 2, 2, 3, 4, 4];

test('1.04.8: only those who tie for the highest roll again', () => {
  const play = playWith(TIE);
  expect(diceOff(play, 'test', COLOURS, String)).toBe('blue');
  expect(play.dice.unused).toBe(0);
});

test('1.04.8: a ranking by dice settles each tie in its own place', () => {
  expect(rankByDice(playWith(TIE), 'test', COLOURS)).toEqual(['blue', 'red', 'green']);
});

test('1.04.8: a party with no rival does not roll', () => {
  expect(diceOff(playWith([]), 'test', ['red'], String)).toBe('red');
});

test('evil-omens: the level comes off a roll once, and leaves its faces and natural total', () => {
  expect(roll(playWith([1, 5, 3], 2), 'test', 3)).toEqual({ dice: [1, 5, 3], natural: 9, total: 7 });
  expect(plainRoll(playWith([1, 5, 3], 2), 'test', 3).total).toBe(9);
});

test('evil-omens: an amount stops at 0', () => {
  expect(rollAmount(playWith([1], 3), 'test', 1)).toBe(0);
});

test.each([
  [1, 6, 1 / 6],
  [2, 7, 6 / 36],
  [3, 10, 27 / 216],
  [3, 2, 0],
])('1.02: the chance that %i dice show %i', (count, total, chance) => {
  expect(chanceOf(count, (natural) => natural === total)).toBe(chance);
});
