import { describe, expect, test } from 'vitest';
import { combinedStrength } from '../../../../src/games/republic/common/wars/strength.ts';
import { isEmergency } from '../../../../src/games/republic/phases/senate/business/dictator.ts';
import { chitsDrawn, force, natural, results, totals, warOf } from '../../phases/combat/field.ts';
import { carry, dispatch, offered } from '../../phases/senate/sitting.ts';
import { misses } from '../../position.ts';
import { militia, provinceOf, seating } from '../frontier.ts';
import { LANDED, march, REBEL_GOVERNORS, rebellion, sicilia, siege, syria } from '../rebellion.ts';

const RESET = { governor: null, developed: false, militia: militia(0), garrison: force(0), expedition: null };
const dead = (table) => table.told('died').map(({ senator }) => senator);

/** L is 4 + 1 and F is 5 + 3, so with Julius it has 12 at sea and 9 on land. */
const navy = () => syria({ militia: militia(2, 3) });
const atSea = (given) => siege({ province: navy(), army: { legions: 8, fleets: 8 }, ...given });

describe('in the Senate', () => {
  const senate = (given) =>
    rebellion({
      phase: 'senate',
      stage: 'other',
      session: { done: ['consuls', 'censor'] },
      senators: { cornelius: { office: 'rome-consul' }, fulvius: { office: 'field-consul' } },
      reserve: { legions: 10, fleets: 10 },
      ...given,
    });
  const targets = (given) =>
    offered(senate(given), 'target', { business: 'troops', move: 'dispatch', commander: 'fulvius' });
  const claudius = (expedition) => [syria({ governor: 'claudius', expedition })];

  test('2.03.81: each rebel province is a target while its forces are at home', () => {
    expect(targets({ others: claudius(null) })).toEqual(['sicilia', 'syria']);
    expect(targets({ province: LANDED, others: claudius(null) })).toEqual(['syria', 'civil-war']);
    expect(targets({ province: LANDED, others: claudius('at-sea') })).toEqual(['civil-war']);
    expect(targets({ province: LANDED, others: claudius('landed') })).toEqual(['civil-war']);
  });

  test('2.03.72 ruling: a Primary Rebel at sea counts as marching', () => {
    expect(targets({ province: syria({ expedition: 'at-sea' }) })).toEqual(['civil-war']);
  });

  test('2.03.81: the Senate must send as many fleets as the province has', () => {
    const send = (fleets) => carry(senate({ province: navy() }), dispatch('fulvius', 'syria', { legions: 5, fleets }));
    expect(() => send(7)).toThrow();
    expect(send(8).board.commands).toMatchObject([{ target: 'syria', force: force(5, 8) }]);
  });

  const strength = (table) => combinedStrength(table.board, warOf(table, 'civil-war'));

  test('2.03.8 ruling: for a Dictator he counts as land, sea and Military together', () => {
    const threat = (fleets) => senate({ province: syria({ militia: militia(2, fleets) }) });
    expect([strength(threat(5)), isEmergency(threat(5).board), isEmergency(threat(6).board)]).toEqual([
      19,
      false,
      true,
    ]);
    expect(strength(senate({ province: { id: 'cilicia-et-cyprus', militia: militia(0, 3) } }))).toBe(2 + 8 + 4);
  });

  test('2.03.8, 30a: Pompey counts 2 there', () => {
    expect(strength(senate({ factions: seating('30a'), primary: '30a', senators: {} }))).toBe(8 + 2);
  });
});

describe('a rebel who stays', () => {
  test('2.03.8: ignored, he does not win, and the revolt is one unprosecuted war', () => {
    const others = [syria({ governor: 'claudius' })];
    const table = rebellion({ phase: 'combat', others, wars: ['social', 'gallic-1'] });
    expect([table.outcome, table.told('war-unprosecuted').map(({ war }) => war)]).toEqual([
      null,
      ['social', 'gallic-1', 'civil-war'],
    ]);
  });

  test('2.03.8: he is one of the four wars', () => {
    const table = rebellion({ phase: 'combat', wars: ['social', 'gallic-1', 'syrian'] });
    expect(table.outcome).toEqual({ ending: 'too-many-wars', winners: [] });
  });

  test('2.03.81: in a Stalemate both sides lose, and the army that stays prosecutes the revolt', () => {
    const table = siege({ roll: 10 });
    expect(provinceOf(table, 'sicilia')).toMatchObject({ militia: militia(1), garrison: force(1, 0, [2]) });
    expect([table.board.commands[0].force, chitsDrawn(table)]).toEqual([force(4, 0, [1]), 3]);
    expect([table.senator('cornelius').office, warOf(table, 'civil-war').unprosecuted]).toEqual(['proconsul', false]);
  });

  test('2.03.81: with every unit lost he still has his base strength, and fights on', () => {
    const table = siege({ province: { garrison: {} }, roll: 6 });
    expect([results(table), provinceOf(table, 'sicilia').militia, dead(table)]).toEqual([
      ['stalemate'],
      militia(0),
      [],
    ]);
  });

  test('2.03.9: the Senate’s Defeat costs him nothing and wins him nothing', () => {
    const table = siege({ roll: 6, commands: [{ commander: 'fulvius', target: 'sicilia', legions: 2 }] });
    table.act(0, 'order-attacks', { order: ['cornelius', 'fulvius'] });
    table.act(2, 'order-attacks', { order: ['cornelius', 'fulvius'] });
    expect([table.outcome, dead(table), table.board.unrest]).toEqual([null, ['cornelius'], 3]);
    expect([table.board.reserve, table.senator('fulvius').place]).toEqual([force(8), 'rome']);
    expect(provinceOf(table, 'sicilia')).toMatchObject({ militia: militia(3), garrison: force(2, 0, [1]) });
  });

  test('2.03.9: a commander who falls with the governor does not come home first', () => {
    const table = siege({ dice: [...natural(7), 4] });
    expect([dead(table), table.told('came-home'), table.board.revolt]).toEqual([['cornelius', 'julius'], [], null]);
  });
});

describe('by sea', () => {
  test.each([
    [1, 'sea'],
    [2, 'land'],
  ])('2.03.81 ruling: F of 6 against L of 4 + %i means a battle on %s, whatever his Military', (legions, kind) => {
    const table = atSea({ province: syria({ militia: militia(0, 1), garrison: { legions } }), roll: 9 });
    expect(table.told('battle')[0].kind).toBe(kind);
  });

  test('2.03.81 ruling: his Military counts at sea, and is capped', () => {
    expect(totals(atSea({ roll: 13 }))).toEqual([13]);
    const province = { id: 'sardinia-et-corsica', militia: militia(0, 2) };
    expect(totals(atSea({ province, roll: 5 }))).toEqual([5 + 12 - 4]);
  });

  test('2.03.9, 2.03.81 ruling: a naval victory leaves a marker, and base naval strength must still be matched', () => {
    const table = atSea({ dice: [...natural(15), ...misses(6)] });
    expect([warOf(table, 'syria').navalVictory, provinceOf(table, 'syria').militia]).toEqual([true, militia(0)]);
    table.roll(natural(17)).answer('press-on', { attack: true });
    expect(table.told('battle')[1]).toMatchObject({ kind: 'land', total: 17 + 9 - 8, result: 'victory' });

    const stranded = atSea({ roll: 14 });
    expect([stranded.halted, stranded.senator('cornelius').office]).toEqual([true, 'proconsul']);
    expect(warOf(stranded, 'civil-war').unprosecuted).toBe(false);
  });

  test('2.03.9, 1.10.4: the units of a victor who dies at sea go to the reserve', () => {
    const table = atSea({ dice: [...natural(17), 1, 34] });
    expect(warOf(table, 'syria')).toMatchObject({ navalVictory: true, leaderless: force(0) });
    expect(table.board.reserve).toEqual(force(7, 7));
  });
});

describe('outcomes', () => {
  const pair = () => ({
    province: syria({ developed: true }),
    others: [sicilia({ governor: 'claudius', developed: true })],
  });

  test('2.03.91 ruling: a Secondary Rebel dies, his province is reset, and the victor has his reward', () => {
    const table = siege({ ...pair(), target: 'sicilia', roll: 16 });
    expect([dead(table), table.board.revolt.primary, table.board.reserve]).toEqual([['claudius'], 'julius', force(3)]);
    expect(provinceOf(table, 'sicilia')).toMatchObject(RESET);
    expect(table.senator('cornelius')).toMatchObject({ influence: 5 + 5, popularity: 5 });
    expect([table.board.unrest, warOf(table, 'sicilia')]).toEqual([2, undefined]);
  });

  test('2.03.91 ruling: it is reset however he dies, and its besiegers go home', () => {
    const commands = [{ commander: 'cornelius', target: 'sicilia', legions: 4 }];
    const table = rebellion({ phase: 'mortality', ...pair(), commands, dice: [5, 1, 1] });
    expect(provinceOf(table, 'sicilia')).toMatchObject(RESET);
    expect([table.board.reserve, table.senator('cornelius').place]).toEqual([force(7), 'rome']);
  });

  const others = () => [
    syria({ governor: 'claudius', developed: true, militia: militia(2, 2), garrison: { legions: 1 } }),
  ];

  test.each([
    ['beaten in his province', () => siege({ others: others(), roll: 18 })],
    ['beaten in Italy', () => march({ others: others(), roll: 18 })],
    ['hit in a Stalemate', () => siege({ others: others(), dice: [...natural(12), 4] })],
    ['dead of old age', () => rebellion({ phase: 'mortality', others: others(), dice: [4] })],
  ])('2.03.92: with the Primary Rebel %s, every rebel dies and every province is reset', (_, play) => {
    const table = play();
    expect([dead(table), table.board.revolt, table.board.wars]).toEqual([['julius', 'claudius'], null, []]);
    expect(table.board.provinces).toMatchObject([RESET, RESET]);
    expect(table.board.reserve.legions).toBeGreaterThanOrEqual(3);
  });

  test('2.03.91, proscription: the Primary Rebel does not count as a victor while the civil war goes on', () => {
    const table = siege({
      ...pair(),
      options: { ...REBEL_GOVERNORS, scenario: 'late' },
      board: { era: 'late' },
      target: 'sicilia',
      hands: { 2: ['proscription'] },
      senators: { cornelius: { office: 'proconsul' }, julius: { influence: 20 } },
      roll: 16,
    });
    expect(table.act(2, 'proscribe').asked).toEqual([{ seat: 0, type: 'accept-proscription' }]);
  });
});
