import { expect, test } from 'vitest';
import { FACTIONS } from '../../position.ts';
import { governed, paidFor, revenue, rollsMade, takeIncome } from './support.ts';

/** Claudius has Military 2, and developed Illyricum a strength of 4, so with his legion he adds 8 to the dice. */
function raid(dice, province = {}, given = {}) {
  const illyricum = { id: 'illyricum', governor: 'claudius', developed: true, garrison: { legions: 1 }, ...province };
  return revenue({ provinces: [illyricum], events: { 'barbarian-raids': 1 }, dice, ...given });
}

const CAPTURE = [3, 3, 31, 32, 5];

test('barbarian-raids: 14 overruns the province, and the last of several chits captures its governor', () => {
  const table = raid(CAPTURE).skipTo();
  expect(table.board.provinces).toMatchObject([{ developed: false, garrison: { legions: 0 }, term: 2 }]);
  expect(table.senator('claudius')).toMatchObject({ place: 'captivity', popularity: 0, talents: 0 });
  expect(table.board).toMatchObject({ treasury: 200, pool: { legions: 25 } });
});

test.each([
  [1, 0, [3, 4], 0],
  [1, 1, [1, 6, 31], 1],
  [2, 0, [2, 6, 31, 32], 1],
  [2, 0, [3, 6], 0],
])('barbarian-raids: at level %i with %i omens, %j overruns %i province', (level, omens, dice, overrun) => {
  const table = raid(dice, {}, { events: { 'barbarian-raids': level, 'evil-omens': omens } });
  expect(table.told('province-overrun')).toHaveLength(overrun);
  expect(table.unrolled).toEqual([]);
});

test.each([
  ['the only chit', [1, 1, 5]],
  ['the first of two', [2, 1, 5, 31]],
])('barbarian-raids: %s kills the governor', (_, dice) => {
  expect(raid(dice).board).toMatchObject({ curia: ['claudius'], provinces: [{ governor: null }] });
});

test('barbarian-raids: an overrun province yields nothing, and its chits touch only the governor', () => {
  const table = raid([2, 1, 1, 2]);
  expect(table.asked[0].type).toBe('redistribute');
  expect(rollsMade(table.skipTo())).toEqual(['barbarian-raids']);
  expect(table.told('died')).toEqual([]);
  expect(table.board.provinces[0].trouble).toBeNull();
});

test('barbarian-raids: a province that holds gives spoils and taxes, but does not develop', () => {
  const table = raid([6, 6, 5, 1], { developed: false });
  takeIncome(table, { spoils: ['illyricum'] }).skipTo();
  expect(rollsMade(table)).toEqual(['barbarian-raids', 'spoils', 'state-income']);
});

test('barbarian-raids: a veteran counts as one legion, and the black die picks losses at random', () => {
  const table = raid([1, 1, 1, 31], { garrison: { legions: 1, veterans: [7] } });
  expect(table.told('rolled')).toMatchObject([{ total: 12 }]);
  expect(table.board.provinces[0].garrison).toEqual({ legions: 1, veterans: [], fleets: 0 });
});

test('barbarian-raids: only frontier provinces are raided, in the order of their cards', () => {
  const provinces = [
    governed('macedonia'),
    governed('sicilia', { governor: 'furius' }),
    governed('illyricum', { governor: 'julius' }),
  ];
  const table = revenue({ provinces, events: { 'barbarian-raids': 1 }, dice: [6, 6, 6, 6] });
  expect(table.told('rolled').map(({ about }) => about)).toEqual(['illyricum', 'macedonia']);
});

test('barbarian-raids: Pompey rolls for his Military', () => {
  const table = raid([4, 2, 2], { governor: '30a' }, { factions: [['cornelius', '30a'], ...FACTIONS.slice(1)] });
  expect(table.told('rolled').at(-1).total).toBe(4 + 4 + 2 + 5);
});

test.each([
  ['costs him the province where it would have killed', [1, 1, 5], null],
  ['does nothing where it would have captured', CAPTURE, 'claudius'],
])('barbarian-raids: under a legate, his chit %s', (_, dice, governor) => {
  const table = raid(dice, { byLegate: true });
  expect(table.senator('claudius').place).toBe('rome');
  expect(table.board.provinces[0].governor).toBe(governor);
});

test('1.10.71: a ransomed governor is in Rome, and his province in the Forum', () => {
  const table = raid(CAPTURE, {}, { treasuries: { 1: 10 } }).act(1, 'ransom', { captive: 'claudius', own: 0 });
  expect(table.senator('claudius').place).toBe('rome');
  expect(table.board).toMatchObject({ provinces: [{ governor: null }], exGovernors: [{ cameHome: true }] });
});

test('barbarian-raids: a captive whose last ransom is refused dies as the Forum Phase opens', () => {
  const table = raid(CAPTURE, {}, { goOn: true, treasuries: { 1: 10 } }).skipTo('ransom');
  expect(table.board.phase).toBe('forum');
  table.roll(1, 1).answer('ransom', { captive: null });
  expect(table.board).toMatchObject({ curia: ['claudius'], provinces: [{ governor: null }] });
});

test('1.09.51: a governor ransomed after his term ran out has come back this turn', () => {
  const table = raid(CAPTURE, { term: 1 }, { goOn: true, treasuries: { 1: 10 } }).skipTo('ransom');
  table.roll(1, 1).answer('ransom', { captive: 'claudius', own: 0 });
  expect(table.board.exGovernors).toMatchObject([{ senator: 'claudius', cameHome: true }]);
});

const disorder = (dice, province = {}, events = {}) =>
  revenue({ provinces: [governed('sicilia', province)], events: { 'internal-disorder': 1, ...events }, dice });

test.each([
  [1, 0, {}, 5, true],
  [1, 0, {}, 4, false],
  [1, 1, {}, 5, false],
  [1, 0, { legions: 1, veterans: [1] }, 3, true],
  [1, 0, { legions: 1, veterans: [1] }, 2, false],
  [2, 0, {}, 5, false],
  [2, 0, {}, 6, true],
])(
  'internal-disorder: level %i, %i omens, garrison %j, die %i: order holds is %s',
  (level, omens, garrison, die, holds) => {
    const table = disorder([die], { garrison }, { 'internal-disorder': level, 'evil-omens': omens });
    expect(table.board.provinces[0].governor).toBe(holds ? 'fabius' : null);
  },
);

test('internal-disorder: a province that holds still yields nothing and does not develop', () => {
  const table = disorder([6]);
  expect(table.asked[0].type).toBe('redistribute');
  expect(rollsMade(table.skipTo())).toEqual(['internal-disorder']);
});

test('internal-disorder: a developed province is untouched', () => {
  expect(rollsMade(disorder([1], { developed: true }).skipTo())).toEqual(['state-income']);
});

test('internal-disorder: a lost province kills its governor and garrison, and is paid for as a war at once', () => {
  const table = disorder([1], { garrison: { legions: 2 } }).skipTo();
  expect(table.board).toMatchObject({
    curia: ['fabius'],
    pool: { legions: 25 },
    wars: [{ id: 'sicilia', status: 'active', revolt: true }],
  });
  expect(paidFor(table, 'wars')).toBe(20);
});

test('internal-disorder: a governor by legate loses only the province', () => {
  const table = disorder([1], { byLegate: true });
  expect(table.senator('fabius').place).toBe('rome');
  expect(table.board).toMatchObject({ wars: [{ id: 'sicilia' }], provinces: [{ governor: null }] });
});

test('internal-disorder: it follows the raids, and so reaches a province that they have just ruined', () => {
  const table = raid([1, 1, 31, 6], {}, { events: { 'barbarian-raids': 1, 'internal-disorder': 1 } });
  expect(rollsMade(table)).toEqual(['barbarian-raids', 'internal-disorder']);
});
