import { describe, expect, test } from 'vitest';
import { WAR_IDS } from '../../../../src/games/republic/data/cards/ids.ts';
import { draw, drawAll, leaderPlaces, statuses } from '../../phases/forum/support.ts';
import { FACTIONS, misses } from '../../position.ts';
import { conquer, endRevolution, landStrengths } from './support.ts';

const PUNIC = ['punic-1', 'punic-2', 'punic-3'];
const provinces = ['sicilia', 'hispania-citerior', 'hispania-ulterior'];

/** The result of an attack by one legion. */
const resultOf = (war, roll, given) =>
  conquer(war, { roll, legions: 1, fleets: 5, after: misses(6), ...given }).told('battle')[0].result;

describe.each([
  ['hamilcar', 3, 8, 12, PUNIC],
  ['hannibal', 7, 9, 16, PUNIC],
  ['philip-v', 6, 15, 14, ['macedonian-4', 'macedonian-1', 'macedonian-2', 'macedonian-3']],
  ['antiochus-iii', 5, 14, 17, ['syrian']],
  ['viriathus', 5, 15, 12, ['lusitanian', 'numantine', 'sertorian-revolt']],
  ['spartacus', 5, 11, 14, ['sicilian-slave-revolt-1', 'sicilian-slave-revolt-2', 'gladiator-revolt']],
  ['mithridates-vi', 4, 12, 15, ['mithridatic-1', 'mithridatic-2', 'mithridatic-3']],
  ['vercingetorix', 6, 14, 18, ['gallic-1', 'gallic-2', 'gallic-3']],
])('%s', (id, strength, disaster, standoff, wars) => {
  const [first, ...rest] = wars;

  test(`${id}: he adds ${strength} to each of his active wars, and to no other`, () => {
    const before = landStrengths(draw('tribune', { wars: WAR_IDS, provinces }));
    const after = landStrengths(draw(id, { wars: WAR_IDS, provinces }));
    for (const war of WAR_IDS) expect(after[war] - before[war], war).toBe(wars.includes(war) ? strength : 0);
  });

  test.each(wars)(`${id}: he waits in the Curia, and joins %s when it is drawn`, (war) => {
    const table = drawAll([id, war], { provinces });
    expect(table.told('enemy-leader-moved').map(({ to }) => to)).toEqual(['curia', 'war']);
    expect(statuses(table)).toEqual({ [war]: 'active' });
  });

  test(`${id}: he brings a Disaster on ${disaster} and a Standoff on ${standoff}`, () => {
    const results = (leaders) => [disaster, standoff].map((roll) => resultOf(first, roll, { leaders, provinces }));
    expect(results([id])).toEqual(['disaster', 'standoff']);
    for (const result of results([])) expect(['disaster', 'standoff']).not.toContain(result);
  });

  test(`${id}: he is discarded with the last of his wars`, () => {
    const { board } = conquer(first, { leaders: [id], provinces, board: { discards: [...rest] } });
    expect([board.leaders, board.discards.at(-1)]).toEqual([[], id]);
  });
});

describe('when a leader is drawn', () => {
  test.each([
    ['inactive', 'active', 'war'],
    ['imminent', 'imminent', 'curia'],
  ])('1.07.341: a war of his that is %s is then %s', (status, after, place) => {
    const table = draw('hannibal', { wars: [{ id: 'punic-1', status }] });
    expect([statuses(table), leaderPlaces(table)]).toEqual([{ 'punic-1': after }, { hannibal: place }]);
  });

  test.each([
    ['viriathus', 'numantine', 'hispania-citerior'],
    ['spartacus', 'sicilian-slave-revolt-1', 'sicilia'],
  ])('%s: he does not wake a dormant %s, and joins it when its province does', (leader, war, province) => {
    for (const cards of [
      [leader, war],
      [war, leader],
    ]) {
      const table = drawAll(cards);
      expect([statuses(table), leaderPlaces(table)]).toEqual([{ [war]: 'dormant' }, { [leader]: 'curia' }]);
      const { wars, leaders } = table.board;
      expect(leaderPlaces(endRevolution({ wars, leaders, provinces: [province] }))).toEqual({ [leader]: 'war' });
    }
  });

  test('1.07.341: he goes to the Curia even if his wars are all over', () => {
    expect(leaderPlaces(draw('antiochus-iii', { board: { discards: ['syrian'] } }))).toEqual({
      'antiochus-iii': 'curia',
    });
  });

  test('viriathus: he keeps out of an active revolt until its provinces exist', () => {
    const { board } = draw('viriathus', { wars: ['lusitanian'] });
    expect(leaderPlaces({ board })).toEqual({ viriathus: 'curia' });
    expect(landStrengths(conquer('punic-2', { wars: board.wars, leaders: board.leaders }))).toEqual({ lusitanian: 11 });
  });
});

describe('in battle', () => {
  test.each([
    [8, 'disaster'],
    [9, 'disaster'],
    [13, 'disaster'],
    [12, 'standoff'],
    [16, 'standoff'],
    [14, 'standoff'],
  ])('1.07.34: with both Barcids beside the war’s own numbers, %i is a %s', (roll, result) => {
    expect(resultOf('punic-1', roll, { leaders: ['hamilcar', 'hannibal'] })).toBe(result);
  });

  test.each([
    [13, 'defeat'],
    [14, 'standoff'],
    [15, 'disaster'],
  ])('1.07.343: a statesman voids only the war’s numbers, so a %i is a %s', (roll, result) => {
    const given = { factions: [FACTIONS[0], ['julius', '18a'], FACTIONS[2]], commander: '18a', leaders: ['philip-v'] };
    expect(resultOf('macedonian-2', roll, given)).toBe(result);
  });
});

describe('when his war is beaten', () => {
  test.each([
    ['active', 'war'],
    ['imminent', 'curia'],
  ])('1.07.344: with another that is %s, his place is %s', (status, place) => {
    const table = conquer('punic-1', { wars: [{ id: 'punic-2', status }], leaders: ['hamilcar'] });
    expect(leaderPlaces(table)).toEqual({ hamilcar: place });
  });

  test.each([
    ['early', 'hannibal', 'punic-1', ['punic-2'], { hannibal: 'curia' }],
    ['middle', 'viriathus', 'lusitanian', ['numantine'], { viriathus: 'curia' }],
    ['late', 'vercingetorix', 'gallic-2', ['gallic-3'], {}],
    ['early-late', 'vercingetorix', 'gallic-2', ['gallic-3'], { vercingetorix: 'curia' }],
  ])(
    '1.07.344: in the %s scenario %s waits only for a war that could be in the pile',
    (scenario, id, war, discards, places) => {
      const table = conquer(war, { options: { scenario }, leaders: [id], provinces, board: { discards } });
      expect(leaderPlaces(table)).toEqual(places);
    },
  );
});
