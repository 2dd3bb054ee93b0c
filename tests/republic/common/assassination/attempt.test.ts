import { describe, expect, test } from 'vitest';
import {
  attemptModifiers,
  rollBlow,
  settleAttempt,
} from '../../../../src/games/republic/common/assassination/attempt.ts';
import { total } from '../../../../src/games/republic/model/modifiers.ts';
import { abilityModifiers } from '../../../../src/games/republic/tools/calculators/assassination.ts';
import { scriptedDice } from '../../../../src/kernel/dice.ts';
import { attemptWith, play } from './support.ts';

describe('modifiers', () => {
  test('each has its source', () => {
    const abilities = abilityModifiers({ assassinator: true, lucky: true });
    const modifiers = attemptModifiers(attemptWith({ assassins: 3, openBodyguard: true, omens: 1, abilities }), 2);
    expect(modifiers).toEqual([
      { source: 'assassin', amount: 3 },
      { source: 'secret-bodyguard', amount: -2 },
      { source: 'open-bodyguard', amount: -2 },
      { source: 'evil-omens', amount: -1 },
      { source: 'assassinator', amount: 1 },
      { source: 'lucky', amount: -1 },
    ]);
    expect(total(modifiers)).toBe(-2);
  });

  test('a bare attempt has none', () => {
    expect(attemptModifiers(attemptWith({ abilities: abilityModifiers({}) }), 0)).toEqual([]);
  });
});

describe('the two-dice variant', () => {
  test.each([
    { assassins: 0, bodyguards: 0, omens: 0, faces: [5, 4], killed: true, caught: false },
    { assassins: 0, bodyguards: 0, omens: 0, faces: [6, 3], killed: true, caught: true },
    { assassins: 0, bodyguards: 0, omens: 1, faces: [5, 4], killed: false, caught: true },
    { assassins: 1, bodyguards: 0, omens: 0, faces: [6, 3], killed: true, caught: false },
    { assassins: 0, bodyguards: 1, omens: 0, faces: [6, 5, 4], killed: true, caught: true },
    { assassins: 1, bodyguards: 1, omens: 0, faces: [4, 4, 4], killed: false, caught: false },
  ])(
    '$faces with $assassins Assassin, $bodyguards bodyguard, $omens omen: killed $killed, caught $caught',
    ({ assassins, bodyguards, omens, faces, killed, caught }) => {
      expect(play(attemptWith({ assassins, omens }), bodyguards, faces)).toMatchObject({ killed, caught, unused: 0 });
    },
  );

  test('a modified 7 kills and a modified 0 is caught', () => {
    expect(play(attemptWith({ assassins: 1 }), 0, [6, 6])).toMatchObject({ killed: true, caught: false });
    expect(play(attemptWith({ omens: 1 }), 0, [1, 1])).toMatchObject({ killed: false, caught: true });
  });

  test('extra dice take the whole modifier', () => {
    expect(play(attemptWith({ omens: 1 }), 1, [1, 6, 5]).caught).toBe(true);
    expect(play(attemptWith({ assassins: 2 }), 1, [1, 6, 3]).caught).toBe(false);
  });

  test('extra dice never kill', () => {
    expect(play(attemptWith(), 1, [1, 6, 6])).toMatchObject({ killed: false, caught: false });
  });

  test('extra dice stop at the first that catches the assassin', () => {
    expect(play(attemptWith({ assassins: 3 }), 3, [1, 6, 4, 3, 6])).toMatchObject({ extraDice: [4, 3], unused: 1 });
  });

  test('no extra die is rolled for an assassin who is already caught', () => {
    expect(play(attemptWith(), 2, [6, 5])).toMatchObject({ caught: true, extraDice: [] });
  });

  test('an Open Bodyguard keeps its −2 and its one extra die', () => {
    const guarded = attemptWith({ openBodyguard: true });
    expect(play(guarded, 0, [6, 6, 5])).toMatchObject({ killed: false, caught: true, extraDice: [5] });
    expect(play(guarded, 0, [6, 6, 6, 1])).toMatchObject({ caught: false, unused: 1 });
  });
});

describe('the standard rule', () => {
  test.each([
    { die: 1, killed: false, caught: true },
    { die: 2, killed: false, caught: true },
    { die: 3, killed: false, caught: false },
    { die: 4, killed: false, caught: false },
    { die: 5, killed: true, caught: false },
    { die: 6, killed: true, caught: false },
  ])('1.09.72: a $die is killed $killed, caught $caught', ({ die, killed, caught }) => {
    expect(play(attemptWith({ rule: 'standard' }), 0, [die])).toMatchObject({ killed, caught, unused: 0 });
  });

  test('1.09.73: a second reroll catches an assassin who has killed', () => {
    const settlement = play(attemptWith({ rule: 'standard', assassins: 1 }), 2, [6, 4, 3]);
    expect(settlement).toMatchObject({ killed: true, caught: true, extraDice: [4, 3] });
  });

  test('1.09.73: a Secret Bodyguard joins the open one to save the target, and each has a reroll', () => {
    const attempt = attemptWith({ rule: 'standard', assassins: 1, openBodyguard: true });
    expect(play(attempt, 0, [6, 6]).killed).toBe(true);
    expect(play(attempt, 1, [6, 5, 4])).toMatchObject({ killed: false, caught: true, extraDice: [5, 4] });
  });
});

describe.each(['ides', 'standard'] as const)('under the %s rule', (rule) => {
  test('Assassinator turns a 4 into a kill', () => {
    expect(play(attemptWith({ rule, abilities: abilityModifiers({ assassinator: true }) }), 0, [4, 4]).killed).toBe(
      true,
    );
  });

  test('Lucky turns a 5 into a miss, and adds no extra die', () => {
    const settlement = play(attemptWith({ rule, abilities: abilityModifiers({ lucky: true }) }), 0, [5, 5]);
    expect(settlement).toMatchObject({ killed: false, caught: false, extraDice: [] });
  });

  test('an attempt can be saved as JSON while the defender thinks', () => {
    const attempt = attemptWith({ rule, assassins: 1 });
    const saved = JSON.parse(JSON.stringify({ attempt, blow: rollBlow(rule, scriptedDice([5, 6])) }));
    const settlement = settleAttempt(saved.attempt, saved.blow, 1, scriptedDice([2]));
    expect(settlement).toMatchObject({ killed: true, caught: true, extraDice: [2] });
  });
});
