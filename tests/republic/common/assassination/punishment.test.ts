import { describe, expect, test } from 'vitest';
import { type Circumstances, punishment } from '../../../../src/games/republic/common/assassination/punishment.ts';
import { attemptWith } from './support.ts';

const USUAL: Circumstances = {
  leader: 'in-rome',
  familyCard: true,
  alone: false,
  landBill: false,
  targetPopularity: 3,
};
const DIES = { type: 'assassin-dies' };
const ELIMINATED = { type: 'faction-eliminated' };

describe('the two-dice variant', () => {
  const FINED = { type: 'faction-fined', influence: 5, popularity: 1 };
  const caught = (facts: Partial<Circumstances>) => punishment(attemptWith(), { ...USUAL, ...facts });

  test('the assassin dies and his faction is fined, with no trial and no accomplices', () => {
    expect(caught({})).toEqual([DIES, FINED]);
  });

  test('1.05.3: a caught leader has an heir, who is there in time to pay the fine', () => {
    expect(caught({ leader: 'assassin' })).toEqual([DIES, { type: 'heir-succeeds' }, FINED]);
  });

  test('1.05.3: a caught leader without a Family card has none', () => {
    expect(caught({ leader: 'assassin', familyCard: false })).toEqual([DIES, { type: 'leadership-lost' }, FINED]);
  });

  test('1.05.4: a faction that loses its last senator is eliminated', () => {
    expect(caught({ alone: true, leader: 'none' })).toEqual([DIES, ELIMINATED]);
    expect(caught({ alone: true, leader: 'assassin', familyCard: false })).toEqual([DIES, ELIMINATED]);
  });

  test('1.05.4: an heir keeps it in the game', () => {
    expect(caught({ alone: true, leader: 'assassin' })).toEqual([DIES, { type: 'heir-succeeds' }, FINED]);
  });

  test('1.09.623: a Land Bill does not excuse the fine', () => {
    expect(caught({ landBill: true })).toEqual([DIES, FINED]);
  });
});

describe('the standard rule', () => {
  const LEADER_FINED = { type: 'leader-fined', influence: 5 };
  const SPARED = { type: 'faction-spared' };
  const caught = (facts: Partial<Circumstances>, omens = 0) =>
    punishment(attemptWith({ rule: 'standard', omens }), { ...USUAL, ...facts });

  test('1.09.74: a leader in Rome is fined and tried, with the target’s Popularity against him', () => {
    expect(caught({})).toEqual([DIES, LEADER_FINED, { type: 'leader-tried', appealModifier: -3, chits: 3 }]);
  });

  test('1.09.74: an unpopular target helps his appeal, and omens harm it', () => {
    expect(caught({ targetPopularity: -4 }, 1)).toContainEqual({ type: 'leader-tried', appealModifier: 3, chits: 0 });
  });

  test('1.09.74: a leader away from Rome is only fined', () => {
    expect(caught({ leader: 'away' })).toEqual([DIES, LEADER_FINED]);
  });

  test('1.09.74: a leader who struck the blow has no heir, and a popular target costs him accomplices', () => {
    const noHeir = [DIES, { type: 'leadership-lost' }];
    expect(caught({ leader: 'assassin' })).toEqual([...noHeir, { type: 'accomplices', chits: 3 }]);
    expect(caught({ leader: 'assassin', targetPopularity: 0 })).toEqual(noHeir);
  });

  test('1.09.74: a faction without a leader has nobody to charge', () => {
    expect(caught({ leader: 'none' })).toEqual([DIES]);
  });

  test('1.05.4: a lone leader takes his faction with him', () => {
    expect(caught({ leader: 'assassin', alone: true })).toEqual([DIES, ELIMINATED]);
  });

  test('1.09.623: an attempt on a one-faction Land Bill costs only the assassin, whose death is ordinary', () => {
    expect(caught({ landBill: true })).toEqual([DIES, SPARED]);
    expect(caught({ landBill: true, leader: 'assassin' })).toEqual([DIES, { type: 'heir-succeeds' }, SPARED]);
    expect(caught({ landBill: true, leader: 'none', alone: true })).toEqual([
      DIES,
      SPARED,
      { type: 'faction-emptied' },
    ]);
  });
});
