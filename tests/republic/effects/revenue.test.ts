import { expect, test } from 'vitest';
import { battle } from '../phases/combat/field.ts';
import { position } from '../position.ts';
import { compare } from './compare.ts';

const income = (senators, given) => position({ phase: 'revenue', senators, ...given });
const talents = (id) => (table) => table.senator(id).talents;

/** Fabius governs Sicilia, whose spoils are one die, and takes them if he can. */
function governing(abilities, die, id = 'sicilia') {
  const table = income({ fabius: { abilities } }, { provinces: [{ id, governor: 'fabius' }] }).roll(die);
  return table.decision(0, 'take-income') ? table.answer('take-income', { spoils: [id], surcharge: {} }) : table;
}

test.each([
  {
    id: 'doubles-income',
    does: 'base, knights and concessions are doubled',
    play: (abilities) => income({ cornelius: { abilities, knights: 2 } }, { concessions: { mining: 'cornelius' } }),
    read: talents('cornelius'),
    plain: 3 + 2 + 3,
    able: 16,
  },
  {
    id: 'doubles-income',
    does: 'spoils are not',
    play: (abilities) => governing(abilities, 4),
    read: talents('fabius'),
    plain: 1 + 4,
    able: 2 + 4,
  },
  {
    id: 'doubles-income',
    does: 'a levy’s fees are doubled',
    play: (abilities) =>
      battle({
        laws: ['gabinian-law'],
        legions: 4,
        treasuries: { 0: 20 },
        senators: { julius: { abilities } },
        concessions: { armaments: 'julius' },
        roll: 18,
      }).answer('buy-units', { legions: 2, fleets: 0, own: 0 }),
    read: talents('julius'),
    plain: 4,
    able: 8,
  },
  {
    id: 'leader-income',
    does: 'only a Faction Leader has it',
    amount: 2,
    play: (abilities) => income({ cornelius: { abilities }, fabius: { abilities } }),
    read: (table) => ['cornelius', 'fabius'].map((id) => table.senator(id).talents),
    plain: [3, 1],
    able: [5, 1],
  },
  {
    id: 'good-governor',
    does: 'his province develops on a lower roll',
    amount: 2,
    play: (abilities) =>
      income(
        { fabius: { abilities } },
        { stage: 'provinces', provinces: [{ id: 'sicilia', governor: 'fabius' }], dice: [3, 1, 1] },
      ),
    read: (table) => table.board.provinces[0].developed,
    plain: false,
    able: true,
  },
  {
    id: 'very-corrupt-governor',
    does: 'his spoils are doubled',
    play: (abilities) => governing(abilities, 4),
    read: talents('fabius'),
    plain: 1 + 4,
    able: 1 + 8,
  },
  {
    id: 'pure',
    does: 'he takes no spoils',
    play: (abilities) => governing(abilities, 4),
    read: (table) => [table.senator('fabius').talents, table.senator('fabius').corrupt],
    plain: [5, true],
    able: [1, false],
  },
])('$id: $does', compare);

test('doubles-income: the doubling comes after a leader’s extra income', () => {
  const abilities = ['doubles-income', { id: 'leader-income', amount: 1 }];
  expect(income({ cornelius: { abilities } }).senator('cornelius').talents).toBe(8);
});

test('very-corrupt-governor: a loss is not doubled', () => {
  const table = governing(['very-corrupt-governor'], 2, 'sardinia-et-corsica').answer('cover-loss', { talents: 0 });
  expect(table.board.arrears).toBe(3);
});

test('29a: Crassus doubles his base income and his grain after the drought, and not his knights', () => {
  const table = income(
    { '29a': { knights: 2 } },
    {
      factions: [['cornelius', '29a'], ['julius'], ['fulvius']],
      concessions: { 'sicilian-grain': '29a' },
      events: { drought: 2 },
    },
  ).answer('take-income', { spoils: [], surcharge: { 'sicilian-grain': 2 } });
  expect(table.senator('29a')).toMatchObject({ talents: 2 + 2 + 24, popularity: -3 });
});

test('pure: he cannot raise the price of grain', () => {
  const given = { concessions: { 'sicilian-grain': 'fabius' }, events: { drought: 1 } };
  const asked = (abilities) => income({ fabius: { abilities } }, given).decision(0, 'take-income') !== undefined;
  expect([asked([]), asked(['pure'])]).toEqual([true, false]);
});
