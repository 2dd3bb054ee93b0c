import fc from 'fast-check';
import { expect, test } from 'vitest';
import { allocation, branches, choice, leavesChoice, number, subset } from '../../src/kernel/decision.ts';
import { seededDice } from '../../src/kernel/dice.ts';
import { sampleAction } from '../../src/kernel/sample.ts';
import { faultInAnswers } from '../../src/kernel/validate.ts';

const shares = [
  { to: 'a', max: 5 },
  { to: 'b', max: 7 },
];
const fields = [
  {
    kind: 'choice',
    name: 'motion',
    options: [{ value: 'adjourn' }, { value: 'levy', fields: [{ kind: 'number', name: 'legions', min: 1, max: 5 }] }],
    barred: [{ value: 'dictator', reason: 'There is no emergency.' }],
  },
  { kind: 'subset', name: 'pair', items: ['a', 'b', 'c'], min: 2, max: 2 },
  allocation('talents', shares, 7, 7),
  { kind: 'text', name: 'name', minLength: 1, maxLength: 5 },
];
const legal = { type: 'move', motion: 'levy', legions: 2, pair: ['c', 'a'], talents: { b: 7 }, name: 'Cato' };
const decision = { id: '1', type: 'move', required: true, fields, fallback: legal };

test('a legal answer has no fault', () => {
  expect(faultInAnswers(fields, legal)).toBeNull();
});

test.each([
  [{ motion: 'dictator' }, 'There is no emergency.'],
  [{ motion: 'war' }, '"motion" takes "adjourn" or "levy", not "war".'],
  [{ motion: 'adjourn' }, 'The action has "legions", which was not asked for.'],
  [{ legions: undefined }, '"legions" takes a whole number, 1 to 5, not nothing.'],
  [{ legions: 1.5 }, '"legions" takes a whole number, 1 to 5, not 1.5.'],
  [{ pair: 'a' }, '"pair" takes a list, not "a".'],
  [{ pair: ['a'] }, '"pair" takes exactly 2, not 1.'],
  [{ pair: ['a', 'a'] }, '"pair" has "a" twice.'],
  [{ pair: ['a', 'z'] }, '"pair" takes "a", "b" or "c", not "z".'],
  [{ talents: [7] }, '"talents" takes an amount for each recipient, not a list.'],
  [{ talents: { a: 3 } }, '"talents" must add up to exactly 7, not 3.'],
  [{ talents: { a: 6, b: 1 } }, '"talents" gives "a" a whole number, 0 to 5, not 6.'],
  [{ talents: { b: -1, a: 8 } }, '"talents" gives "b" a whole number, 0 to 7, not -1.'],
  [{ talents: { z: 7 } }, '"talents" takes "a" or "b", not "z".'],
  [{ name: ' ' }, '"name" takes 1 to 5 characters.'],
  [{ name: 'a\nb' }, '"name" takes one line, with no control characters.'],
])('%j is refused with its cause', (change, fault) => {
  expect(faultInAnswers(fields, { ...legal, ...change })).toBe(fault);
});

test('a sample is legal, and meets the game’s check', () => {
  const checks = { move: (_, { talents }) => (talents.a > 3 ? 'Too greedy.' : null) };
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const action = sampleAction({ checks }, null, decision, seededDice(seed));
      expect(faultInAnswers(fields, action)).toBeNull();
      expect(action.talents.a).toBeLessThanOrEqual(3);
    }),
  );
});

test('where no sample passes the check, the fallback is given', () => {
  expect(sampleAction({ checks: { move: () => 'No.' } }, null, decision, seededDice(1))).toBe(legal);
});

test.each([
  [choice('x', ['a']), false],
  [choice('x', ['a', 'b']), true],
  [branches('x', [{ value: 'a', fields: [number('y', 0, 1)] }]), true],
  [number('x', 2, 2), false],
  [subset('x', []), false],
  [subset('x', ['a', 'b'], 2), false],
  [subset('x', ['a', 'b'], 1, 1), true],
  [allocation('x', shares, 0, 0), false],
  [allocation('x', shares, 12), false],
  [allocation('x', shares, 3, 3), true],
  [allocation('x', shares.slice(1), 3, 3), false],
  [allocation('x', shares.slice(1), 0, 1), true],
])('%j leaves a choice: %s', (field, open) => {
  expect(leavesChoice([field])).toBe(open);
});
