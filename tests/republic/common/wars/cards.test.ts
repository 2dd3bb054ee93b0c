import { describe, expect, test } from 'vitest';
import { PROVINCE_IDS, WAR_IDS } from '../../../../src/games/republic/data/cards/ids.ts';
import { droughts } from '../../../../src/games/republic/phases/population/phase.ts';
import { destroyed, draw, drawAll, ids, statuses } from '../../phases/forum/support.ts';
import { conquer, endRevolution } from './support.ts';

const HISPANIAS = ['hispania-citerior', 'hispania-ulterior'];
const GRAIN = { 'sicilian-grain': 'fabius', 'egyptian-grain': null };

/** Each war: how it arrives on an empty board, the droughts that it brings, its spoils and the provinces it creates. */
const WARS = [
  ['punic-1', 'inactive', 0, 35, ['sicilia', 'sardinia-et-corsica']],
  ['punic-2', 'active', 0, 25, HISPANIAS],
  ['punic-3', 'active', 0, 20, ['africa']],
  ['illyrian-1', 'inactive', 1, 10, []],
  ['illyrian-2', 'active', 0, 10, []],
  ['gallic-1', 'active', 0, 20, ['gallia-cisalpina']],
  ['gallic-2', 'inactive', 0, 15, ['gallia-transalpina']],
  ['gallic-3', 'active', 0, 15, ['gallia-transalpina']],
  ['macedonian-1', 'active', 0, 25, []],
  ['macedonian-2', 'inactive', 0, 45, []],
  ['macedonian-3', 'active', 0, 35, []],
  ['macedonian-4', 'active', 0, 30, ['macedonia']],
  ['syrian', 'active', 0, 45, []],
  ['jugurthine', 'active', 0, 25, []],
  ['germanic-migrations', 'active', 0, 15, ['gallia-narbonensis']],
  ['cilician-pirates-1', 'inactive', 1, 10, ['cilicia-et-cyprus']],
  ['cilician-pirates-2', 'inactive', 1, 10, ['creta-et-cyrenaica']],
  ['lusitanian', 'dormant', 0, 0, []],
  ['numantine', 'dormant', 0, 0, []],
  ['sertorian-revolt', 'dormant', 0, 0, []],
  ['sicilian-slave-revolt-1', 'dormant', 1, 0, []],
  ['sicilian-slave-revolt-2', 'dormant', 1, 0, []],
  ['gladiator-revolt', 'active', 0, 0, []],
  ['mithridatic-1', 'active', 0, 30, []],
  ['mithridatic-2', 'inactive', 0, 15, []],
  ['mithridatic-3', 'active', 0, 25, ['bithynia', 'syria']],
  ['parthian', 'active', 0, 35, []],
  ['alexandrine', 'active', 1, 25, []],
  ['social', 'active', 0, 15, []],
  ['invasion-of-britannia', 'inactive', 0, 10, []],
  ['invasion-of-germania', 'inactive', 0, 10, []],
];

const REVOLT_IF = {
  'gallic-2': 'gallia-transalpina',
  'gallic-3': 'gallia-transalpina',
  'macedonian-1': 'macedonia',
  'macedonian-2': 'macedonia',
  'macedonian-3': 'macedonia',
  syrian: 'syria',
  'mithridatic-1': 'bithynia',
  'mithridatic-2': 'bithynia',
};

/** Draws the war among those provinces, and then beats it. */
function drawAndConquer(id, provinces = [], later = provinces) {
  const [war] = draw(id, { provinces }).board.wars;
  return conquer({ ...war, status: 'active', navalVictory: true }, { provinces: later }).board;
}

test('the table below has every war', () => {
  expect(WARS.map(([id]) => id).toSorted()).toEqual(WAR_IDS.toSorted());
});

describe.each(WARS)('%s', (id, status, drought, spoils, creates) => {
  test(`${id}: it arrives ${status}, and brings ${drought ? 'a' : 'no'} drought`, () => {
    const { board } = draw(id);
    expect([board.wars, droughts(board)]).toMatchObject([[{ id, status, unprosecuted: false }], drought]);
  });

  test(`${id}: victory pays ${spoils} and creates ${creates.join(' and ') || 'nothing'}`, () => {
    const board = drawAndConquer(id);
    expect(board).toMatchObject({ treasury: 100 + spoils, wars: [], discards: [id] });
    expect(ids(board.provinces).toSorted()).toEqual(creates.toSorted());
    for (const province of board.provinces) {
      expect(province).toMatchObject({ governor: null, developed: province.id === 'bithynia' });
    }
  });

  test(`${id}: ${REVOLT_IF[id] ?? 'no province'} takes away its spoils`, () => {
    const others = PROVINCE_IDS.filter((province) => province !== REVOLT_IF[id]);
    expect(drawAndConquer(id, others).treasury).toBe(100 + spoils);
    expect(drawAndConquer(id, PROVINCE_IDS).treasury).toBe(REVOLT_IF[id] ? 100 : 100 + spoils);
  });
});

describe('revolts', () => {
  test('1.07.333: a province that is created after the draw does not make a Revolt', () => {
    expect(drawAndConquer('syrian', [], ['syria']).treasury).toBe(145);
  });

  test.each([
    ['punic-1', 'punic-3', 0],
    ['punic-1', 'punic-2', 35],
    ['illyrian-1', 'illyrian-2', 0],
    ['illyrian-2', 'illyrian-1', 10],
    ['gallic-1', 'gallic-3', 0],
    ['macedonian-1', 'macedonian-4', 0],
    ['macedonian-1', 'macedonian-2', 25],
    ['cilician-pirates-1', 'cilician-pirates-2', 0],
    ['mithridatic-2', 'mithridatic-3', 0],
  ])('1.07.333: %s, beaten after %s, pays %i', (war, beaten, spoils) => {
    expect(conquer(war, { board: { discards: [beaten] } }).board.treasury).toBe(100 + spoils);
  });

  test('1.07.333: a Revolt still creates its province', () => {
    expect(ids(conquer('gallic-1', { board: { discards: ['gallic-3'] } }).board.provinces)).toEqual([
      'gallia-cisalpina',
    ]);
  });
});

describe('provinces', () => {
  test.each([
    ['illyrian-1', 'illyrian-2'],
    ['illyrian-2', 'illyrian-1'],
  ])('%s: it creates Illyricum if %s is already beaten', (war, beaten) => {
    expect(ids(conquer(war, { board: { discards: [beaten] } }).board.provinces)).toEqual(['illyricum']);
  });

  test('gallic-3: a province that exists is left as it is', () => {
    const province = { id: 'gallia-transalpina', developed: true, governor: 'fabius' };
    expect(conquer('gallic-3', { provinces: [province] }).board.provinces).toMatchObject([province]);
  });

  test('germanic-migrations: even a defeat creates Gallia Narbonensis', () => {
    const { board } = conquer('germanic-migrations', { legions: 1 });
    expect([ids(board.wars), ids(board.provinces)]).toEqual([['germanic-migrations'], ['gallia-narbonensis']]);
  });

  test('mithridatic-3: it develops a Bithynia that exists, with no Influence for the governor', () => {
    const table = conquer('mithridatic-3', { provinces: [{ id: 'bithynia', governor: 'fabius' }] });
    expect(table.board.provinces.find(({ id }) => id === 'bithynia')).toMatchObject({
      developed: true,
      governor: 'fabius',
    });
    expect(table.senator('fabius').influence).toBe(5);
  });
});

describe.each([
  ['lusitanian', HISPANIAS],
  ['numantine', ['hispania-citerior']],
  ['sertorian-revolt', HISPANIAS],
  ['sicilian-slave-revolt-1', ['sicilia']],
  ['sicilian-slave-revolt-2', ['sicilia']],
])('%s, which needs %j', (id, needs) => {
  const wars = [{ id, status: 'dormant' }];

  test(`${id}: with them it arrives active, or wakes in a Revolution Phase`, () => {
    expect(statuses(draw(id, { provinces: needs }))).toEqual({ [id]: 'active' });
    expect(statuses(endRevolution({ wars, provinces: needs }))).toEqual({ [id]: 'active' });
  });

  test.each(needs)(`${id}: without %s it is dormant, and stays so`, (missing) => {
    const provinces = PROVINCE_IDS.filter((province) => province !== missing);
    expect(statuses(draw(id, { provinces }))).toEqual({ [id]: 'dormant' });
    expect(statuses(endRevolution({ wars, provinces }))).toEqual({ [id]: 'dormant' });
  });
});

describe('grain', () => {
  const LOST = {
    alexandrine: ['egyptian-grain'],
    'sicilian-slave-revolt-1': ['sicilian-grain'],
    'sicilian-slave-revolt-2': ['sicilian-grain'],
  };

  test.each(WAR_IDS.map((id) => [id, LOST[id] ?? []]))('%s: on arriving it destroys %j', (id, lost) => {
    expect(destroyed(draw(id, { provinces: ['sicilia'], concessions: GRAIN }))).toEqual(lost);
  });

  test.each([
    ['dormant', {}],
    ['imminent', { provinces: ['sicilia'], wars: ['gladiator-revolt'] }],
  ])('sicilian-grain: a revolt that is %s spares it', (_, given) => {
    expect(destroyed(draw('sicilian-slave-revolt-1', { ...given, concessions: GRAIN }))).toEqual([]);
  });

  test('sicilian-grain: it is destroyed when a revolt wakes', () => {
    const wars = [{ id: 'sicilian-slave-revolt-2', status: 'dormant' }];
    expect(destroyed(endRevolution({ wars, provinces: ['sicilia'], concessions: GRAIN }))).toEqual(['sicilian-grain']);
  });

  test('egyptian-grain: a war that is already active does not destroy it again', () => {
    expect(destroyed(conquer('alexandrine', { concessions: GRAIN }))).toEqual([]);
  });
});

describe('the Social War', () => {
  test('social: it wakes each inactive war of a series, and no other', () => {
    const before = ['punic-1', 'gallic-2', 'numantine', 'invasion-of-germania', 'illyrian-2', 'illyrian-1'];
    expect(statuses(drawAll([...before, 'social', 'macedonian-2']))).toEqual({
      'punic-1': 'active',
      'gallic-2': 'active',
      numantine: 'dormant',
      'invasion-of-germania': 'inactive',
      'illyrian-2': 'active',
      'illyrian-1': 'imminent',
      social: 'active',
      'macedonian-2': 'inactive',
    });
  });
});
