import { expect, test } from 'vitest';
import { CAPTIVE, governed, paidFor, revenue, rollsMade, takeIncome, talentsOf } from './support.ts';

const fromDevelopment = (given) => revenue({ stage: 'provinces', ...given });

test('1.06.13, 1.06.51: omens worsen every roll, and the losses become a debit', () => {
  const table = revenue({ provinces: [governed('sardinia-et-corsica')], events: { 'evil-omens': 1 }, dice: [3, 6, 4] });
  takeIncome(table, { spoils: ['sardinia-et-corsica'] }).skipTo('contribute');
  expect(table.told('rolled').map(({ total }) => total)).toEqual([-3, 5, -6]);
  expect(table.senator('fabius')).toMatchObject({ corrupt: true, talents: 1 });
  expect(table.board).toMatchObject({ treasury: 200, provinces: [{ developed: false }] });
  expect(table.skipTo().board).toMatchObject({ treasury: 191, arrears: 0 });
});

test.each([
  { corrupt: false, die: 5, developed: true, influence: 8, income: 9 },
  { corrupt: false, die: 4, developed: false, influence: 5, income: 5 },
  { corrupt: true, die: 5, developed: false, influence: 5, income: 5 },
  { corrupt: true, die: 6, developed: true, influence: 8, income: 9 },
])('1.06.4: with corrupt $corrupt, a $die leaves developed $developed and pays $income', (row) => {
  const table = fromDevelopment({
    provinces: [governed('macedonia', { garrison: { legions: 1 } })],
    senators: { fabius: { corrupt: row.corrupt } },
    dice: [row.die, 3, 4],
  });
  expect(table.board.provinces).toMatchObject([{ developed: row.developed, term: 2, garrison: { legions: 1 } }]);
  expect(table.senator('fabius').influence).toBe(row.influence);
  expect(paidFor(table, 'macedonia')).toBe(row.income);
});

test('1.06.4: a developed province does not roll to develop', () => {
  const table = fromDevelopment({ provinces: [governed('sicilia', { developed: true })], dice: [1] });
  expect(rollsMade(table)).toEqual(['state-income']);
});

test('1.09.53: an unaligned governor takes no spoils, but develops his province and sends its taxes', () => {
  const table = revenue({ forum: ['junius'], provinces: [governed('sicilia', { governor: 'junius' })], dice: [5, 4] });
  expect(rollsMade(table.skipTo())).toEqual(['development', 'state-income']);
  expect(table.senator('junius')).toMatchObject({ influence: 6, talents: 0 });
  expect(table.board.treasury).toBe(206);
});

test('1.13.1: a province under a legate develops and pays as usual', () => {
  const table = fromDevelopment({ provinces: [governed('sicilia', { byLegate: true })], dice: [5, 4] });
  expect(table.senator('fabius').influence).toBe(8);
  expect(paidFor(table, 'sicilia')).toBe(6);
});

test.each([
  ['no governor', { provinces: ['illyricum'] }],
  ['a rebel', { provinces: [governed('illyricum')], revolt: { primary: 'valerius', secondaries: ['fabius'] } }],
  ['a captive', { provinces: [governed('illyricum')], senators: { fabius: CAPTIVE } }],
])('1.09.54: a province with %s rolls for nothing, not even for raids or disorder', (_, given) => {
  const table = revenue({ ...given, events: { 'barbarian-raids': 1, 'internal-disorder': 1 } });
  expect(table.asked[0].type).toBe('redistribute');
  expect(rollsMade(table.skipTo())).toEqual([]);
});

test('1.06.51: a subtracted die with two omens', () => {
  const provinces = [governed('sardinia-et-corsica', { developed: true })];
  expect(paidFor(fromDevelopment({ provinces, events: { 'evil-omens': 2 }, dice: [4] }), 'provinces')).toBe(5);
});

test('trial-of-verres: it takes from positive spoils only, and adds to the State’s income', () => {
  const table = revenue({
    events: { 'trial-of-verres': 1 },
    provinces: [governed('sicilia'), governed('sardinia-et-corsica', { governor: 'valerius' })],
    dice: [2, 4, 1, 1, 3, 3, 1],
  });
  takeIncome(table, { spoils: ['sicilia', 'sardinia-et-corsica'] }).skipTo('contribute');
  expect(talentsOf(table, 'fabius', 'valerius')).toEqual([1, 1]);
  expect(table.board).toMatchObject({ arrears: 1, treasury: 200 + 7 + 1 });
});

test.each([
  [1, 0, 7, 9],
  [2, 0, 5, 11],
  [2, 1, 4, 10],
])('trial-of-verres: level %i with %i omens leaves %i of 10 spoils, and makes 6 taxes %i', (level, omens, his, its) => {
  const events = { 'trial-of-verres': level, 'evil-omens': omens };
  const table = revenue({ events, provinces: [governed('sicilia', { developed: true })], dice: [6, 4] });
  takeIncome(table, { spoils: ['sicilia'] }).skipTo();
  expect(talentsOf(table, 'fabius')).toEqual([1 + his]);
  expect(table.board.treasury).toBe(200 + its);
});

test('1.06.6: terms run down, and a governor whose term ends comes home as he is', () => {
  const table = revenue({
    stage: 'terms',
    provinces: [governed('sicilia'), governed('africa', { governor: 'manlius', term: 1, garrison: { legions: 1 } })],
    senators: { manlius: { corrupt: true } },
  });
  expect(table.board.provinces).toMatchObject([{ term: 2 }, { governor: null, garrison: { legions: 1 } }]);
  expect(table.senator('fabius').place).toBe('province');
  expect(table.senator('manlius')).toMatchObject({ place: 'rome', corrupt: true });
  expect(table.board.exGovernors).toEqual([{ senator: 'manlius', corrupt: true, cameHome: true }]);
});

test.each([
  ['an unaligned governor in the Forum', { senators: { fabius: { seat: null } } }, {}, 'rome'],
  ['a captive in captivity', { senators: { fabius: CAPTIVE } }, {}, 'captivity'],
  [
    'a governor by legate with his army',
    { wars: ['gallic-1'], commands: [{ commander: 'fabius', target: 'gallic-1', legions: 1 }] },
    { byLegate: true },
    'army',
  ],
])('1.06.6: the end of his term leaves %s', (_, given, changes, place) => {
  const table = revenue({ stage: 'terms', provinces: [governed('sicilia', { term: 1, ...changes })], ...given });
  expect(table.board.provinces[0].governor).toBeNull();
  expect(table.senator('fabius').place).toBe(place);
});

test('1.06.6: a rebel’s term stands still', () => {
  const revolt = { primary: 'valerius', secondaries: ['fabius'] };
  const table = revenue({ stage: 'terms', provinces: [governed('sicilia', { term: 1 })], revolt });
  expect(table.board.provinces).toMatchObject([{ governor: 'fabius', term: 1 }]);
});
