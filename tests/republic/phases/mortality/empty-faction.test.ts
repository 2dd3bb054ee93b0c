import { expect, test } from 'vitest';
import { DRAW_2, position } from '../../position.ts';
import { deaths, membersOf, mortality } from './support.ts';

const LONE = { factions: [['cornelius', 'fabius', '18a'], ['julius', 'claudius'], ['22a']] };
const SECRETS = { hands: { 2: ['tribune', 'mining'] }, treasuries: { 2: 9 } };

test('1.05.4: a faction carries on with the top family in the Curia whose statesman is not in play', () => {
  const table = mortality([22], { ...LONE, board: { curia: ['quinctius', 'manlius', 'sulpicius'] } });
  expect(table.asked).toEqual([{ seat: 2, type: 'carry-on' }]);
  table.answer('carry-on', { quit: false });
  expect(membersOf(table, 2)).toMatchObject([{ id: 'manlius', leader: true, place: 'rome', influence: 4 }]);
  expect(table.board.curia).toEqual(['quinctius', 'sulpicius']);
});

test.each([
  ['quits', () => deaths(['22a'], { ...LONE, ...SECRETS }).answer('carry-on', { quit: true })],
  ['loses its last senator as a punishment', () => deaths(['22a'], { ...LONE, ...SECRETS }, { punished: true })],
])('1.05.4: a faction that %s is out, with its hand and treasury', (_, play) => {
  const table = play();
  expect(table.board).toMatchObject({ out: [2], discards: ['22a', 'tribune', 'mining'], treasury: 100 });
  expect(table.state.factions[2]).toMatchObject({ hand: [], treasury: 0 });
  expect(table.decision(2, 'set-stops')).toBeUndefined();
});

test('1.05.4: a faction that is out takes no part in the next phase', () => {
  const table = mortality([22], LONE).answer('carry-on', { quit: true });
  expect(table.asked.map(({ seat }) => seat)).toEqual([0, 1]);
});

test('1.05.4: a punishment that leaves a senator eliminates nobody', () => {
  expect(deaths(['claudius'], LONE, { punished: true }).board.out).toEqual([]);
});

test('1.05.4: with no family to take, a faction waits and keeps its hand and treasury', () => {
  const table = mortality([22], { ...LONE, ...SECRETS, board: { curia: ['quinctius'] } });
  table.answer('carry-on', { quit: false });
  expect(table.board).toMatchObject({ waiting: [2], out: [], curia: ['quinctius'] });
  expect(table.state.factions[2]).toMatchObject({ hand: ['tribune', 'mining'], treasury: 9 });
});

const WAITING = { factions: [['cornelius', 'fabius', 'valerius', '18a'], [], []] };

test('1.05.4: the next family to reach the Curia goes to the faction that has waited longest', () => {
  const table = mortality([2], { ...WAITING, board: { waiting: [2, 1] } });
  expect(membersOf(table, 2)).toMatchObject([{ family: 'fabius', leader: true }]);
  expect(table.board).toMatchObject({ waiting: [1], curia: [] });
});

test('1.05.4: a waiting faction gets the family that arrives, not one that it had to pass over', () => {
  const table = mortality([DRAW_2, 18, 2], { ...WAITING, board: { waiting: [2, 1], curia: ['quinctius'] } });
  expect(membersOf(table, 2)).toMatchObject([{ family: 'fabius' }]);
  expect(table.board).toMatchObject({ waiting: [1], curia: ['quinctius'] });
});

test('1.05.4: factions emptied together choose in HRAO order', () => {
  const table = mortality([DRAW_2, 18, 22], {
    factions: [['18a'], ['julius'], ['22a']],
    board: { curia: ['manlius'] },
  });
  table.act(2, 'carry-on', { quit: false }).act(0, 'carry-on', { quit: false });
  expect(table.senator('manlius').seat).toBe(2);
  expect(table.board.waiting).toEqual([0]);
});

test('1.05.4: playing a statesman ends the wait', () => {
  const steps = [{ type: 'play-cards', stage: 'play', queue: [1] }];
  const table = position({ phase: 'revolution', steps, ...WAITING, hands: { 1: ['22a'] }, board: { waiting: [2, 1] } });
  expect(table.answer('play-card', { card: '22a' }).board.waiting).toEqual([2]);
});
