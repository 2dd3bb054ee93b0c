import { expect, test } from 'vitest';
import {
  captives,
  carry,
  defeat,
  dispatch,
  figures,
  governorships,
  levy,
  offered,
  otherBusiness,
  units,
} from './sitting.ts';

const scrap = (force) => ({ business: 'scrap', ...units(force) });
const most = (table, business, name) => offered(table, name, { business })[1];
const SUPPLIERS = { armaments: 'fabius', 'ship-building': 'furius' };

test('1.09.63, 1.09.631, armaments, ship-building: a levy in a shortage, and who profits', () => {
  const table = otherBusiness({ board: { treasury: 95 }, events: { 'manpower-shortage': 1 }, concessions: SUPPLIERS });
  expect(() => table.answer('propose', levy(3, 2))).toThrow('cost 100');
  carry(table, levy(3, 1));
  expect(table.board).toMatchObject({
    treasury: 15,
    reserve: { legions: 3, fleets: 1 },
    pool: { legions: 22, fleets: 24 },
  });
  expect(figures(table, 'talents', 'fabius', 'furius')).toEqual([6, 3]);
  expect(table.board.concessions).toMatchObject([{ corrupt: true }, { corrupt: true }]);
});

test.each([
  [0, 20],
  [1, 10],
  [2, 0],
])('1.09.63, manpower-shortage: at level %i, one unit leaves %i of 30 talents', (level, treasury) => {
  const table = otherBusiness({ board: { treasury: 30 }, events: { 'manpower-shortage': level } });
  expect(carry(table, levy()).board.treasury).toBe(treasury);
});

test('1.09.63: No Recruitment forbids a levy', () => {
  expect(offered(otherBusiness({ board: { noRecruitment: true } }))).not.toContain('raise');
});

test('1.09.63: a levy raises at least one unit, and no more than the pool holds', () => {
  const table = otherBusiness({ reserve: { legions: 23, fleets: 25 } });
  expect([most(table, 'raise', 'legions'), most(table, 'raise', 'fleets')]).toEqual([2, 0]);
  expect(() => table.answer('propose', levy(0))).toThrow('at least one');
});

test('armaments, ship-building: a governor is paid, a captive is not, and only a payment shows the bar', () => {
  const table = otherBusiness({
    concessions: SUPPLIERS,
    senators: captives('furius'),
    provinces: [{ id: 'sicilia', governor: 'fabius' }],
  });
  carry(table, levy(0, 2));
  expect(table.board.concessions).toMatchObject([{ corrupt: false }, { corrupt: false }]);
  expect(figures(carry(table, levy(1)), 'talents', 'fabius', 'furius')).toEqual([2, 0]);
});

test('29a, armaments, ship-building: Crassus takes double', () => {
  const table = otherBusiness({
    factions: [['cornelius'], ['julius'], ['29a']],
    concessions: { armaments: '29a', 'ship-building': '29a' },
  });
  expect(carry(table, levy(2, 1)).senator('29a').talents).toBe(14);
});

test('1.09.63: scrapping refunds nothing, and a veteran loses his standing and allegiance', () => {
  const table = otherBusiness({
    reserve: { legions: 1, veterans: [4], fleets: 2 },
    allegiances: { 4: 'fabius' },
    board: { treasury: 7 },
  });
  carry(table, scrap({ veterans: [4], fleets: 1 }));
  expect(table.board).toMatchObject({ treasury: 7, allegiances: [], pool: { legions: 24, fleets: 24 } });
  expect(table.board.reserve).toEqual({ legions: 1, veterans: [], fleets: 1 });
});

test('1.09.63: a unit is not raised and scrapped in one phase, in either order', () => {
  const table = carry(otherBusiness({ reserve: { legions: 22 } }), levy(2));
  expect(most(table, 'scrap', 'legions')).toBe(22);
  expect(most(carry(table, scrap({ legions: 5 })), 'raise', 'legions')).toBe(1);
});

test('1.09.63: old legions can still be scrapped when the new ones have marched', () => {
  const table = carry(otherBusiness({ reserve: { legions: 2 }, wars: ['gallic-1'] }), levy(3));
  expect(most(carry(table, dispatch('julius', 'gallic-1', { legions: 3 })), 'scrap', 'legions')).toBe(2);
});

const REFUSE = { business: 'refuse-rhodes' };
const rhodes = (turn) => ({
  wars: ['syrian'],
  reserve: { legions: 6, fleets: 10 },
  events: { 'rhodian-alliance': 1 },
  board: { turn: 2, rhodes: { fleets: 8, turn, against: [] } },
});

test('rhodian-alliance: refusing it sends its fleets back, and ends the event', () => {
  const table = carry(otherBusiness(rhodes(2)), REFUSE);
  expect(table.board).toMatchObject({ reserve: { fleets: 2 }, pool: { fleets: 23 }, rhodes: null });
  expect(table.board.events['rhodian-alliance']).toBe(0);
});

test.each([
  ['in a later turn', () => otherBusiness(rhodes(1))],
  ['while a province is vacant', () => governorships({ ...rhodes(2), provinces: ['sicilia'] })],
  ['a second time', () => defeat(otherBusiness(rhodes(2)), REFUSE)],
])('rhodian-alliance: its refusal cannot be moved %s', (_, table) => {
  expect(offered(table())).not.toContain('refuse-rhodes');
});

test('rhodian-alliance: fleets that have sailed go back too, and a Consul left without support comes home', () => {
  const table = carry(
    otherBusiness({ ...rhodes(2), reserve: { legions: 6, fleets: 8 } }),
    dispatch('julius', 'syrian', { legions: 6, fleets: 2 }),
  );
  carry(table, REFUSE).answer('propose', { business: 'adjourn' });
  expect(table.board.pool.fleets).toBe(25);
  expect(table.senator('julius')).toMatchObject({ place: 'rome', office: 'field-consul' });
});
