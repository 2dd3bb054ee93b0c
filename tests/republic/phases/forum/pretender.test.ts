import { describe, expect, test } from 'vitest';
import { landStrengths } from '../../common/wars/support.ts';
import { misses } from '../../position.ts';
import { dead, draw, faces, statuses } from './support.ts';

/** Fabius, whose Military is 4, governs developed Illyricum, whose land strength is 4. */
const illyricum = (garrison, more) => ({ id: 'illyricum', developed: true, governor: 'fabius', garrison, ...more });

const pretender = (level, { card = 'syrian', events, ...given }) =>
  draw(card, { provinces: [illyricum({})], events: { 'pretender-emerges': level, ...events }, ...given });

describe('when he rises', () => {
  test.each([
    ['a card that is no war', { card: 'hannibal' }],
    ['an inactive war', { card: 'punic-1' }],
    ['a dormant war', { card: 'numantine' }],
    ['an imminent war that wakes another', { card: 'punic-2', wars: [{ id: 'punic-1', status: 'inactive' }] }],
    ['a province with no governor', { provinces: ['illyricum'] }],
    ['a rebel’s province', { revolt: { primary: 'furius', secondaries: ['fabius'], legions: 1 } }],
    ['a captive’s province', { senators: { fabius: { place: 'captivity', captor: 'barbarian-raids' } } }],
  ])('pretender-emerges: he goes on waiting after %s', (_, given) => {
    const table = pretender(1, given);
    expect([table.board.events['pretender-emerges'], dead(table)]).toEqual([1, []]);
  });

  test.each([
    ['in the Curia', { id: 'hamilcar', place: 'curia' }],
    ['in refuge', { id: 'philip-v', place: 'refuge', refuge: 1 }],
  ])('pretender-emerges: a war that a leader %s makes active on arrival sets him off', (_, leader) => {
    const table = pretender(1, { card: 'punic-1', leaders: [leader] });
    expect(statuses(table)).toEqual({ 'punic-1': 'active', illyricum: 'active' });
  });

  test('pretender-emerges: his province is picked by lot among the governed', () => {
    const provinces = [{ id: 'sicilia', governor: 'furius' }, 'sardinia-et-corsica', illyricum({})];
    expect([1, 2].map((lot) => dead(pretender(1, { provinces, dice: [lot] })))).toEqual([['furius'], ['fabius']]);
  });
});

describe('the battle', () => {
  const fight = (garrison, roll, chits = [], more = {}) =>
    pretender(1, { provinces: [illyricum(garrison, more)], board: { unrest: 3 }, dice: [...faces(3, roll), ...chits] });

  test('pretender-emerges: veterans count double, and Military no more than the garrison', () => {
    expect(fight({ legions: 1, veterans: [1] }, 16).told('battle')).toMatchObject([{ total: 16 + 3 + 3 - 4 }]);
  });

  test('pretender-emerges: a governor who wins keeps the province and is honoured, and Unrest stays', () => {
    const table = fight({ legions: 4 }, 12, misses(2));
    expect(table.senator('fabius')).toMatchObject({ influence: 5 + 2, popularity: 2 - 1 });
    expect(table.board).toMatchObject({
      unrest: 3,
      events: { 'pretender-emerges': 0 },
      wars: [{ id: 'syrian' }],
      provinces: [{ governor: 'fabius', garrison: { legions: 1, veterans: [1] } }],
      allegiances: [{ senator: 'fabius' }],
    });
  });

  test('pretender-emerges: a chit can kill the victor, and the province is still Roman', () => {
    const table = fight({ legions: 4 }, 12, [31, 2]);
    expect([dead(table), statuses(table)]).toEqual([['fabius'], { syrian: 'active' }]);
  });

  test.each([
    ['a stalemate', 8, 3],
    ['a defeat', 3, 3],
    ['a stalemate with no losses', 9, 4],
  ])(
    'pretender-emerges: after %s the governor dies, the survivors go home and the province revolts',
    (_, roll, legions) => {
      const table = fight({ legions: 4 }, roll);
      expect([dead(table), landStrengths(table)]).toEqual([['fabius'], { syrian: 6, illyricum: 4 }]);
      expect(table.board).toMatchObject({ unrest: 3, reserve: { legions }, events: { 'pretender-emerges': 0 } });
      expect(table.told('units-moved')).toMatchObject([{ force: { legions }, from: 'illyricum', to: 'reserve' }]);
    },
  );

  test('pretender-emerges: omens and deserters count, as in any battle', () => {
    const given = { provinces: [illyricum({ legions: 4 })], events: { 'evil-omens': 1, 'ally-deserts': 1 } };
    expect(pretender(1, { ...given, dice: [2, 5, 5] }).told('battle')).toMatchObject([{ total: 12 + 8 - 4 - 1 - 2 }]);
  });

  test('pretender-emerges: with no garrison the province is lost without a roll', () => {
    const table = pretender(1, {});
    expect([dead(table), table.told('battle'), statuses(table).illyricum]).toEqual([['fabius'], [], 'active']);
  });

  test('pretender-emerges: on the dark side there is no battle, and the garrison is destroyed', () => {
    const table = pretender(2, { provinces: [illyricum({ legions: 9 })] });
    expect([dead(table), statuses(table).illyricum]).toEqual([['fabius'], 'active']);
    expect(table.board).toMatchObject({ pool: { legions: 25 }, events: { 'pretender-emerges': 0 } });
  });

  test('pretender-emerges: a governor by legate adds no Military, and loses only the province', () => {
    const table = fight({ legions: 4 }, 13, [], { byLegate: true });
    expect(table.told('battle')).toMatchObject([{ total: 13 }]);
    expect([dead(table), table.board.provinces[0].governor, statuses(table).illyricum]).toEqual([[], null, 'active']);
  });

  test('pretender-emerges: a governor by legate gains nothing from a victory', () => {
    const table = fight({ legions: 4 }, 18, [], { byLegate: true });
    expect([table.senator('fabius').influence, table.board.allegiances]).toEqual([5, []]);
  });
});
