import { expect, test } from 'vitest';
import { position } from '../../position.ts';
import { battle, force, forceOf, natural, totals, warOf } from './field.ts';

/** Six legions under any of these three draw with a war of 10 on this roll, for one chit. */
const DRAW = [...natural(12), 34];
const army = (commander, target, sent) => ({ commander, target, sent, legions: 6 });
const combat = (commands, dice) => position({ phase: 'combat', wars: ['gallic-1', 'social'], commands, dice });
const attackers = (table) => table.told('battle').map(({ commander }) => commander);

test('1.10.1: wars are fought in the order in which their latest commanders left', () => {
  const commands = [army('cornelius', 'gallic-1', 1), army('fabius', 'social', 2), army('julius', 'gallic-1', 3)];
  expect(attackers(combat(commands, [...DRAW, ...DRAW, ...DRAW]).skipTo())).toEqual(['fabius', 'cornelius', 'julius']);
});

test('1.04.8: the wars of one motion dice off, and a tie is rolled again', () => {
  const commands = [army('cornelius', 'gallic-1', 1), army('julius', 'social', 1)];
  expect(attackers(combat(commands, [3, 3, 2, 4, 1, 1, 1, 2, ...DRAW, ...DRAW]))).toEqual(['julius', 'cornelius']);
});

const twoAtOneWar = () => combat([army('cornelius', 'gallic-1', 1), army('julius', 'gallic-1', 2)], []);

test('1.10.1: commanders at one war attack in the order that their owners agree', () => {
  const order = ['julius', 'cornelius'];
  const table = twoAtOneWar().roll(DRAW, DRAW).act(1, 'order-attacks', { order }).act(0, 'order-attacks', { order });
  expect(attackers(table)).toEqual(order);
});

test('1.10.1: owners who disagree leave it to the dice', () => {
  const table = twoAtOneWar()
    .roll(1, 1, 6, 6, DRAW, DRAW)
    .act(0, 'order-attacks', { order: ['cornelius', 'julius'] })
    .act(1, 'order-attacks', { order: ['julius', 'cornelius'] });
  expect(attackers(table)).toEqual(['julius', 'cornelius']);
});

test('1.10.1: no commander can be left out of the order', () => {
  expect(() => twoAtOneWar().act(0, 'order-attacks', { order: ['julius'] })).toThrow(/order/);
});

test('1.09.641: a dead commander’s units do not join the next attack', () => {
  const table = battle({
    legions: 6,
    commands: [army('julius', 'gallic-1')],
    dice: [...natural(7), ...DRAW],
  }).skipTo();
  expect(totals(table)).toEqual([7, 12]);
  expect(warOf(table, 'gallic-1').leaderless).toEqual(force(5));
  expect(forceOf(table, 'julius')).toEqual(force(4, 0, [1]));
});
