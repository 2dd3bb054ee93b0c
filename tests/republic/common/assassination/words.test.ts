import { expect, test } from 'vitest';
import { fraction, readings, sourceName } from '../../../../src/games/republic/text/assassination.ts';
import { percent } from '../../../../src/kernel/words.ts';
import { attemptWith, play } from './support.ts';

test('a percentage is never rounded into a certainty', () => {
  expect([0, 1e-6, 1 / 6, 1 - 1e-6, 1].map(percent)).toEqual(['0%', '<0.1%', '16.7%', '>99.9%', '100%']);
});

test('a fraction is in its lowest terms', () => {
  expect([0, 192 / 216, 1 / 216, 1].map((chance) => fraction(chance, 216))).toEqual(['0', '8/9', '1/216', '1']);
});

test('a source is named as its card is', () => {
  expect(['assassin', 'evil-omens', 'lucky'].map(sourceName)).toEqual(['Assassin cards', 'Evil Omens', 'Lucky']);
});

test('a die that is modified below zero keeps its sign', () => {
  const settlement = play(attemptWith({ rule: 'standard', omens: 3 }), 0, [1]);
  expect(readings('standard', [1], settlement)).toEqual([
    { die: 'Die', face: 1, arithmetic: '1 − 3 = −2', meaning: 'the target lives and the assassin is caught' },
  ]);
});
