import { expect, test } from 'vitest';
import { governed, paidFor, revenue, talentsOf } from './support.ts';

/** Fabius has seven legions, two of them veterans of his own, and so owes 10 talents. */
const rebellion = (talents, treasury, given = {}) =>
  revenue({
    revolt: { primary: 'fabius', legions: 5, veterans: [1, 2] },
    allegiances: { 1: 'fabius', 2: 'fabius' },
    senators: { fabius: { talents }, cornelius: { talents: 50 } },
    treasuries: { 0: treasury },
    ...given,
  });

test('1.06.2, 1.11.35: the rebel pays for all but his own veterans, from his purse and his faction’s', () => {
  const table = rebellion(8, 8);
  expect(() => table.answer('pay-upkeep', { talents: { fabius: 8 } })).toThrow('exactly 10');
  expect(() => table.answer('pay-upkeep', { talents: { cornelius: 10 } })).toThrow('cornelius');
  table.answer('pay-upkeep', { talents: { fabius: 3, faction: 7 } });
  expect(talentsOf(table, 'fabius')).toEqual([5]);
  expect(table.state.factions[0].treasury).toBe(1);
  expect(table.skipTo().board).toMatchObject({ treasury: 180, revolt: { army: { legions: 5 } } });
});

test('1.06.2, 1.06.53: what he cannot pay for is released, and the HRAO keeps what the State can afford', () => {
  const table = rebellion(3, 4, { board: { treasury: 3 }, wars: ['gallic-1', 'syrian'], reserve: { fleets: 20 } });
  table.answer('pay-upkeep', { talents: { fabius: 2, faction: 4 } }).skipTo('keep-legions');
  expect(table.board).toMatchObject({ treasury: 3, revolt: { army: { legions: 3 }, released: { legions: 2 } } });
  expect(() => table.answer('keep-legions', { legions: 2, veterans: [] })).toThrow('0 to 1');
  table.answer('keep-legions', { legions: 1, veterans: [] });
  expect(table.board).toMatchObject({ treasury: 1, reserve: { legions: 1 }, pool: { legions: 19 } });
});

test('1.11.35: he chooses which to release, but only as many as he must', () => {
  const table = rebellion(10, 0, { allegiances: { 1: 'fabius', 2: 'julius' } });
  expect(() => table.answer('release-legions', { veterans: [1] })).toThrow('not 1');
  table.answer('release-legions', { veterans: [2] });
  expect(table.board.revolt).toMatchObject({ army: { legions: 5, veterans: [1] }, released: { veterans: [2] } });
});

test('1.06.53: veterans and ordinary legions together cannot cost more than the State has', () => {
  const given = { allegiances: {}, board: { treasury: 3 }, wars: ['gallic-1', 'syrian'], reserve: { fleets: 20 } };
  const table = rebellion(0, 0, given).skipTo('keep-legions');
  expect(() => table.answer('keep-legions', { legions: 1, veterans: [2] })).toThrow('only 1');
  expect(table.answer('keep-legions', { legions: 0, veterans: [2] }).board.reserve.veterans).toEqual([2]);
});

test('1.11.35: a Secondary Rebel’s purse can pay, and his veterans and garrison cost nobody anything', () => {
  const table = revenue({
    revolt: { primary: 'valerius', secondaries: ['fabius'], legions: 1, veterans: [1] },
    allegiances: { 1: 'fabius' },
    provinces: [governed('sicilia', { garrison: { legions: 3 } })],
    senators: { fabius: { talents: 9 } },
  }).skipTo();
  expect(talentsOf(table, 'fabius')).toEqual([7]);
  expect(paidFor(table, 'forces')).toBe(0);
});

test('pergamene-bequest: a consul who has rebelled gets it in time for his upkeep', () => {
  const bequests = [{ id: 'pergamene-bequest', stage: 'fetched', consul: 'fabius' }];
  const table = rebellion(0, 0, { board: { bequests } }).skipTo();
  expect(talentsOf(table, 'fabius')).toEqual([40]);
  expect(table.board.treasury).toBe(180);
});

test('1.06.53: released legions are lost when the State is bankrupt', () => {
  const table = rebellion(0, 0, { wars: ['gallic-1', 'syrian'], reserve: { fleets: 21 }, board: { treasury: 0 } });
  expect(table.skipTo().outcome).toEqual({ ending: 'collapse', winners: [0] });
  expect(table.told('units-lost')).toMatchObject([{ force: { legions: 5 }, cause: 'bankruptcy' }]);
});
