import { describe, expect, test } from 'vitest';
import { conquer } from '../../common/wars/support.ts';
import { position } from '../../position.ts';
import { otherBusiness, voteThrough } from '../senate/sitting.ts';
import { faces, initiativeStep, rollEvent, SEVEN, valuesOf } from './support.ts';

const level = ({ board }) => board.events['rhodian-alliance'];
const allied = (fleets, turn = 1) => ({
  events: { 'rhodian-alliance': fleets > 8 ? 2 : 1 },
  board: { rhodes: { fleets, turn, against: [] } },
});

describe('its coming', () => {
  test.each(['active', 'inactive', 'imminent'])('rhodian-alliance: an %s war at sea brings 8 free fleets', (status) => {
    const table = rollEvent('rhodian-alliance', {
      wars: [{ id: 'syrian', status }],
      concessions: { 'ship-building': 'fabius' },
    });
    expect(table.board).toMatchObject({ reserve: { fleets: 8 }, pool: { fleets: 17 } });
    expect([level(table), table.told('paid')]).toEqual([1, []]);
  });

  test.each([0, 1])('rhodian-alliance: with no war that needs fleets, its level stays %i', (before) => {
    const table = rollEvent('rhodian-alliance', { wars: ['gallic-1'], ...(before && allied(8)) });
    expect([level(table), table.board.reserve.fleets]).toEqual([before, 0]);
  });

  test('rhodian-alliance: its dark side brings 4 more', () => {
    const table = rollEvent('rhodian-alliance', { wars: ['syrian'], reserve: { fleets: 8 }, ...allied(8) });
    expect([level(table), table.board.reserve.fleets]).toEqual([2, 12]);
  });

  test('rhodian-alliance: Rome stops at 25 fleets, and still gives up 12 (worked case 11)', () => {
    const roll = [...SEVEN, ...faces(3, 15)];
    const steps = [initiativeStep(), initiativeStep()];
    const forum = position({
      phase: 'forum',
      steps,
      wars: ['syrian'],
      reserve: { fleets: 15 },
      dice: [...roll, ...roll],
    });
    expect(forum.board.reserve.fleets).toBe(23);
    const { reserve, events, rhodes } = forum.skipTo().board;
    expect(reserve.fleets).toBe(25);

    const table = conquer('syrian', { fleets: 21, events, board: { rhodes } });
    expect(table.board).toMatchObject({ commands: [{ force: { fleets: 9 } }], pool: { fleets: 16 } });
  });
});

describe('its refusal', () => {
  test('rhodian-alliance: the Senate can send back the fleets that came', () => {
    const table = otherBusiness({ ...allied(5), reserve: { fleets: 25 } }).answer('propose', {
      business: 'refuse-rhodes',
    });
    voteThrough(table, 'yes', 'yes', 'yes');
    expect([level(table), table.board.reserve.fleets]).toEqual([0, 20]);
  });

  test('rhodian-alliance: it cannot in a later turn', () => {
    expect(valuesOf(otherBusiness(allied(8, 0)).decision(0, 'propose'), 'business')).not.toContain('refuse-rhodes');
  });
});

describe('its end', () => {
  test.each([
    ['ends with the war of greatest need', 'punic-2', 'syrian', 0],
    ['ends with either of two that are level', 'jugurthine', 'syrian', 0],
    ['outlasts a lesser war', 'syrian', 'punic-2', 1],
    ['counts an enemy’s fleet, even in an inactive war', 'macedonian-1', { id: 'punic-1', status: 'inactive' }, 1],
    ['does not count a fleet that was beaten', 'macedonian-1', { id: 'punic-1', navalVictory: true }, 0],
  ])('rhodian-alliance: it %s', (_, won, other, after) => {
    const table = conquer(won, { wars: [other], fleets: 10, reserve: { fleets: 9 }, ...allied(8) });
    expect([level(table), table.board.reserve.fleets]).toEqual([after, after ? 9 : 1]);
  });

  test('rhodian-alliance: it ends when no war needs fleets, and takes all that Rome has if that is fewer', () => {
    const table = position({ phase: 'combat', wars: ['gallic-1'], reserve: { fleets: 3 }, ...allied(8) });
    expect([level(table), table.board.pool.fleets, table.halted]).toEqual([0, 25, true]);
  });

  test('rhodian-alliance: the reserve’s fleets go first, and the HRAO picks the rest', () => {
    const table = position({
      phase: 'combat',
      reserve: { fleets: 5 },
      commands: ['claudius', 'furius'].map((commander) => ({ commander, target: null, fleets: 4 })),
      ...allied(8),
    }).act(0, 'lose-units', { units: { 'claudius/fleets': 1, 'furius/fleets': 2 } });
    expect(
      [table.board.reserve, ...table.board.commands.map(({ force }) => force)].map(({ fleets }) => fleets),
    ).toEqual([0, 3, 2]);
  });
});
