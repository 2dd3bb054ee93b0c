import { describe, expect, test } from 'vitest';
import { type Attempt, rollBlow } from '../../../../src/games/republic/common/assassination/attempt.ts';
import { attemptOdds, oddsAfterBlow } from '../../../../src/games/republic/common/assassination/odds.ts';
import { ASSASSINATION_RULES, FACES, RESULTS, resultOf } from '../../../../src/games/republic/data/assassination.ts';
import { scriptedDice } from '../../../../src/kernel/dice.ts';
import { sum } from '../../../../src/kernel/lists.ts';
import { attemptWith, play } from './support.ts';

function everyRoll(dice: number): number[][] {
  return dice === 0 ? [[]] : everyRoll(dice - 1).flatMap((roll) => FACES.map((face) => [...roll, face]));
}

function enumerated(attempt: Attempt, bodyguards: number, rolls: number[][]) {
  const settled = rolls.map((roll) => play(attempt, bodyguards, roll));
  const share = (holds: (settlement: (typeof settled)[number]) => boolean) =>
    settled.filter(holds).length / rolls.length;
  return {
    killed: share(({ killed }) => killed),
    caught: share(({ caught }) => caught),
    ...Object.fromEntries(RESULTS.map((result) => [result, share((fates) => resultOf(fates) === result)])),
    outOf: rolls.length,
  };
}

test('with no modifier the variant kills 1 time in 3 and catches 1 in 2, independently', () => {
  expect(attemptOdds(attemptWith(), 0)).toMatchObject({
    killed: 1 / 3,
    caught: 1 / 2,
    killedAndFree: 1 / 6,
    killedAndCaught: 1 / 6,
    missedAndFree: 1 / 3,
    missedAndCaught: 1 / 3,
  });
});

test('one Secret Bodyguard makes that 1 in 6 and 8 in 9', () => {
  expect(attemptOdds(attemptWith(), 1)).toMatchObject({ killed: 1 / 6, caught: 8 / 9 });
});

test('1.09.72: without a bodyguard the standard rule never catches a killer', () => {
  const odds = attemptOdds(attemptWith({ rule: 'standard' }), 0);
  expect(odds).toMatchObject({ killed: 1 / 3, caught: 1 / 3, killedAndCaught: 0 });
});

describe.each(ASSASSINATION_RULES)('under the %s rule', (rule) => {
  const first = rule === 'ides' ? 2 : 1;
  const cases = [0, 1, 2, 3, 5, 9].flatMap((assassins) =>
    [0, 1, 2].flatMap((bodyguards) =>
      [false, true].map((openBodyguard) => ({
        attempt: attemptWith({ rule, assassins, openBodyguard, omens: 1 }),
        bodyguards,
        extra: bodyguards + Number(openBodyguard),
      })),
    ),
  );

  test('the odds are those of settling every possible roll', () => {
    for (const { attempt, bodyguards, extra } of cases) {
      expect(attemptOdds(attempt, bodyguards)).toEqual(enumerated(attempt, bodyguards, everyRoll(first + extra)));
    }
  });

  test('so are the odds after each blow', () => {
    for (const { attempt, bodyguards, extra } of cases) {
      for (const faces of everyRoll(first)) {
        const rolls = everyRoll(extra).map((rest) => [...faces, ...rest]);
        const blow = rollBlow(rule, scriptedDice(faces));
        expect(oddsAfterBlow(attempt, blow, bodyguards)).toEqual(enumerated(attempt, bodyguards, rolls));
      }
    }
  });

  test.each([0, 99, 101, 120])('the results add up to 1 with 99 bodyguards and %i Assassin cards', (assassins) => {
    const odds = attemptOdds(attemptWith({ rule, assassins }), 99);
    expect(sum(RESULTS.map((result) => odds[result]))).toBeCloseTo(1, 12);
    expect(odds.caught).toBeLessThanOrEqual(1);
  });
});
