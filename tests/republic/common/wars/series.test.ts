import { describe, expect, test } from 'vitest';
import { fleetSupport, strengthOf } from '../../../../src/games/republic/common/wars/strength.ts';
import { total } from '../../../../src/games/republic/model/modifiers.ts';
import { debitsOf } from '../../../../src/games/republic/phases/revenue/debits.ts';
import { draw, drawAll, leaderPlaces, statuses } from '../../phases/forum/support.ts';
import { otherBusiness, voteThrough } from '../../phases/senate/sitting.ts';
import { position } from '../../position.ts';
import { conquer, endRevolution, landStrengths } from './support.ts';

const figures = ({ board }) =>
  board.wars.map((war) => [strengthOf(board, war, 'land'), strengthOf(board, war, 'sea'), fleetSupport(board, war)]);

describe('placing a war', () => {
  test.each([
    ['active', 'active'],
    ['inactive', 'active'],
    ['imminent', 'imminent'],
  ])('1.07.3321: beside a matching war that is %s, a new one is imminent and the old one %s', (status, after) => {
    const table = draw('gallic-1', { wars: [{ id: 'gallic-2', status }] });
    expect(statuses(table)).toEqual({ 'gallic-2': after, 'gallic-1': 'imminent' });
  });

  test('1.07.3321: a dormant war makes a matching one imminent, and sleeps on', () => {
    const table = drawAll(['sicilian-slave-revolt-1', 'gladiator-revolt']);
    expect(statuses(table)).toEqual({ 'sicilian-slave-revolt-1': 'dormant', 'gladiator-revolt': 'imminent' });
  });

  test('1.07.33: a war that lacks its province is dormant, never imminent', () => {
    expect(statuses(drawAll(['gladiator-revolt', 'sicilian-slave-revolt-1']))['sicilian-slave-revolt-1']).toBe(
      'dormant',
    );
  });

  test('1.07.33: wars with no series do not match one another', () => {
    expect(landStrengths(drawAll(['syrian', 'jugurthine', 'social']))).toEqual({
      syrian: 6,
      jugurthine: 8,
      social: 10,
    });
  });

  test('1.07.3321: of matching wars that wake together, the earliest is active and the rest imminent', () => {
    const wars = ['sertorian-revolt', 'lusitanian', 'numantine'].map((id) => ({ id, status: 'dormant' }));
    const table = endRevolution({ wars, provinces: ['hispania-citerior', 'hispania-ulterior'] });
    expect(statuses(table)).toEqual({ lusitanian: 'active', numantine: 'imminent', 'sertorian-revolt': 'imminent' });
  });
});

describe('the states of a war', () => {
  const THREE = ['gallic-1', 'syrian', 'jugurthine'];

  test.each([
    ['active', 80, 'too-many-wars'],
    ['inactive', 60, undefined],
    ['imminent', 60, undefined],
    ['dormant', 60, undefined],
  ])('1.07.331, 1.07.334: with a fourth war that is %s, Rome pays %i', (status, cost, ending) => {
    const table = position({ phase: 'combat', wars: [...THREE, { id: 'numantine', status }] });
    expect([Math.abs(total(debitsOf(table.board))), table.outcome?.ending]).toEqual([cost, ending]);
  });

  test.each([
    ['inactive', 'punic-1', 'hamilcar', 0],
    ['imminent', 'punic-1', 'hamilcar', 0],
    ['dormant', 'sicilian-slave-revolt-1', 'spartacus', 10],
  ])(
    '1.07.334: any force sent against a war that is %s wakes it, and calls its leader',
    (status, id, leader, legions) => {
      const table = otherBusiness({
        wars: [{ id, status }],
        leaders: [{ id: leader, place: 'curia' }],
        reserve: { legions, fleets: 15 },
      });
      const force = { legions, veterans: [], fleets: 15 };
      table.answer('propose', {
        business: 'troops',
        more: false,
        move: 'dispatch',
        commander: 'julius',
        target: id,
        ...force,
      });
      voteThrough(table, 'yes', 'yes', 'yes');
      expect([statuses(table), leaderPlaces(table)]).toEqual([{ [id]: 'active' }, { [leader]: 'war' }]);
    },
  );
});

describe('strength', () => {
  test('1.07.332: a series builds up over two turns (worked case 7)', () => {
    const wars = [{ id: 'macedonian-2', status: 'inactive' }];
    expect(landStrengths(draw('macedonian-1', { wars }))).toEqual({ 'macedonian-2': 10, 'macedonian-1': 12 });
    const forum = drawAll(['macedonian-1', 'philip-v'], { wars });
    expect(landStrengths(forum)).toEqual({ 'macedonian-2': 16, 'macedonian-1': 12 });

    const next = position({ phase: 'mortality', wars: forum.board.wars, leaders: forum.board.leaders, dice: [31] });
    expect(figures(next)).toEqual([
      [26, 0, 5],
      [30, 0, 10],
    ]);
  });

  test('1.07.341: a war whose leader came first is active, and he adds by land and sea (worked case 8)', () => {
    const table = drawAll(['hamilcar', 'punic-1']);
    expect([statuses(table), figures(table)]).toEqual([{ 'punic-1': 'active' }, [[13, 13, 5]]]);
  });

  test('1.07.342: two leaders both add, after the multiplier, and give no fleet to a war that has none', () => {
    const table = position({
      phase: 'combat',
      wars: ['punic-1', 'punic-2', 'punic-3'],
      leaders: ['hamilcar', 'hannibal'],
    });
    expect(figures(table)).toEqual([
      [40, 40, 5],
      [55, 0, 5],
      [31, 0, 1],
    ]);
  });

  test('1.07.332: four matching wars are each four times as strong, and three times when one falls', () => {
    const wars = ['macedonian-2', 'macedonian-3', 'macedonian-4'];
    const table = conquer('macedonian-1', { wars, roll: 17 });
    expect(table.told('battle')).toMatchObject([{ total: 17 + 50 + 2 - 48 }]);
    expect(landStrengths(table)).toEqual({ 'macedonian-2': 30, 'macedonian-3': 24, 'macedonian-4': 15 });
  });
});
