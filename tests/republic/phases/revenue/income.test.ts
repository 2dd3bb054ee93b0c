import { expect, test } from 'vitest';
import { collectOnLevy } from '../../../../src/games/republic/common/concessions.ts';
import { FACTIONS } from '../../position.ts';
import { CAPTIVE, governed, paidFor, revenue, takeIncome, talentsOf } from './support.ts';

const CRASSUS = { factions: [['cornelius', '29a'], ...FACTIONS.slice(1)] };

test('1.06.5: the State gains 100 talents as the phase opens', () => {
  expect(revenue({ board: { treasury: 31 } }).board.treasury).toBe(131);
});

test('1.06.1, 1.06.11, 1.06.12: leaders earn 3 and others 1, with their knights and concessions', () => {
  const table = revenue({
    senators: { cornelius: { knights: 2 }, valerius: { ...CAPTIVE, knights: 4 } },
    concessions: { mining: 'cornelius', armaments: 'fabius', 'ship-building': 'fabius', 'harbor-fees': 'valerius' },
  });
  expect(talentsOf(table, 'cornelius', 'fabius', 'valerius')).toEqual([8, 1, 0]);
  expect(table.board.concessions.map(({ corrupt }) => corrupt)).toEqual([true, false, false, false]);
});

test('1.06.1: a commander abroad earns, but a rebel and an unaligned senator do not', () => {
  const table = revenue({
    forum: ['junius'],
    revolt: { primary: 'julius' },
    commands: [{ commander: 'fabius', target: 'civil-war', legions: 1 }],
  });
  expect(talentsOf(table, 'fabius', 'julius', 'junius', 'claudius')).toEqual([1, 0, 0, 1]);
});

test.each([
  ['mining', 3],
  ['harbor-fees', 3],
  ['land-commissioner', 3],
  ['egyptian-grain', 5],
  ['sicilian-grain', 4],
  ['tax-farmer-1', 2],
  ['tax-farmer-2', 2],
  ['tax-farmer-3', 2],
  ['tax-farmer-4', 2],
  ['tax-farmer-5', 2],
  ['tax-farmer-6', 2],
])('%s: pays %i a turn, unasked', (id, income) => {
  expect(talentsOf(revenue({ concessions: { [id]: 'fabius' } }), 'fabius')).toEqual([1 + income]);
});

test.each([
  ['armaments', 'cornelius', {}, 6],
  ['ship-building', 'cornelius', {}, 6],
  ['armaments', '29a', {}, 12],
  ['armaments', 'cornelius', CAPTIVE, 0],
])('%s: a levy of 3 legions and 2 fleets pays %s, %j, %i', (id, holder, changes, talents) => {
  const given = { ...CRASSUS, stage: 'terms', concessions: { [id]: holder }, senators: { [holder]: changes } };
  const { state } = revenue(given);
  collectOnLevy({ state, board: state.board, events: [] }, 3, 2);
  expect(state.board.senators.find((one) => one.id === holder).talents).toBe(talents);
  expect(state.board.concessions[0].corrupt).toBe(talents > 0);
});

const grain = (popularity) =>
  revenue({
    events: { drought: 2 },
    concessions: { 'sicilian-grain': 'fabius' },
    senators: { fabius: { popularity } },
  });

test.each([
  [1, 0, 4, 1],
  [1, 1, 8, -1],
  [1, 2, 12, -2],
  [-8, 2, 12, -9],
  [-9, 1, 8, -9],
])('sicilian-grain: at Popularity %i a surcharge of %i pays %i and leaves %i', (before, extra, talents, after) => {
  const table = takeIncome(grain(before), { surcharge: { 'sicilian-grain': extra } });
  expect(table.senator('fabius')).toMatchObject({ talents: 1 + talents, popularity: after });
});

test('drought: the surcharge is limited by the number of droughts', () => {
  expect(() => takeIncome(grain(0), { surcharge: { 'sicilian-grain': 3 } })).toThrow('0 to 2');
});

test('egyptian-grain: each grain concession has its own surcharge, and no other concession has one', () => {
  const concessions = { 'egyptian-grain': 'fabius', 'sicilian-grain': 'fabius', mining: 'fabius' };
  const table = revenue({ events: { drought: 1 }, concessions });
  expect(() => takeIncome(table, { surcharge: { mining: 1 } })).toThrow('mining');
  takeIncome(table, { surcharge: { 'egyptian-grain': 1 } });
  expect(table.senator('fabius')).toMatchObject({ talents: 1 + 10 + 4 + 3, popularity: -2 });
});

test('29a: Crassus doubles his base and his surcharged grain, but not his knights or the cost', () => {
  const table = revenue({
    ...CRASSUS,
    events: { drought: 1 },
    wars: [{ id: 'illyrian-1', status: 'inactive' }],
    concessions: { 'sicilian-grain': '29a' },
    senators: { '29a': { knights: 2, popularity: 0 } },
  });
  takeIncome(table, { surcharge: { 'sicilian-grain': 2 } });
  expect(table.senator('29a')).toMatchObject({ talents: 28, popularity: -3 });
});

test('1.06.13: spoils are rolled on the side that shows, and make the governor corrupt', () => {
  const table = revenue({ provinces: [governed('sicilia', { developed: true })], dice: [3] });
  expect(takeIncome(table, { spoils: ['sicilia'] }).senator('fabius')).toMatchObject({ talents: 8, corrupt: true });
});

test('1.06.13: a governor who declines his spoils rolls nothing and stays clean', () => {
  const table = takeIncome(revenue({ provinces: [governed('sicilia')] }));
  expect(table.senator('fabius')).toMatchObject({ talents: 1, corrupt: false });
});

test('1.06.13: a faction cannot take the spoils of another’s province', () => {
  const table = revenue({ provinces: [governed('sicilia'), governed('africa', { governor: 'manlius' })] });
  expect(() => takeIncome(table, { spoils: ['africa'] })).toThrow('africa');
});

test('1.06.13: a governor may cover part of a loss, and the State owes the rest', () => {
  const table = revenue({ provinces: [governed('sardinia-et-corsica')], dice: [1] });
  takeIncome(table, { spoils: ['sardinia-et-corsica'] });
  expect(() => table.answer('cover-loss', { talents: 2 })).toThrow('0 to 1');
  table.answer('cover-loss', { talents: 1 });
  expect(table.senator('fabius').talents).toBe(0);
  expect(table.board).toMatchObject({ arrears: 3, treasury: 200 });
});

test('1.13.1: spoils taken through a legate are held against that province', () => {
  const table = revenue({ provinces: [governed('sicilia', { byLegate: true })], dice: [4] });
  takeIncome(table, { spoils: ['sicilia'] });
  expect(paidFor(table, 'sicilia')).toBe(4);
  expect(table.board.plunder).toEqual([{ senator: 'fabius', province: 'sicilia' }]);
  expect(table.roll(5, 3, 3).skipTo().board.provinces[0].developed).toBe(false);
});

test('1.04.8: income is taken in HRAO order', () => {
  const provinces = [governed('sicilia'), governed('africa', { governor: 'furius' })];
  const table = revenue({ provinces, senators: { julius: { office: 'censor' } } });
  expect(table.asked).toEqual([{ seat: 2, type: 'take-income' }]);
  expect(takeIncome(table).asked).toEqual([{ seat: 0, type: 'take-income' }]);
});

test('1.04.8: the order of income follows an HRAO whom the opening events bring to Rome', () => {
  const table = revenue({
    factions: [['junius'], ['cornelius'], ['aelius']],
    provinces: [governed('sicilia', { governor: 'cornelius' })],
    events: { 'internal-disorder': 1 },
    dice: [1],
  });
  const earners = table.told('paid').flatMap(({ cause, to }) => (cause === 'income' ? to : []));
  expect(earners).toEqual(['cornelius#2', 'aelius', 'junius']);
});
