import { describe, expect, test } from 'vitest';
import { dangerOf } from '../../../../src/games/republic/modules/neutrals/senate/plan.ts';
import { ARMY, armiesOf, carriedOut, inactive, planned, planOf } from './planning.ts';
import { FACTIONS, holderOf, IMPERIALS, linesOf, PLAYER, PLUTOCRATS, SECOND_PLAYER } from './table.ts';

describe('choosing the plan', () => {
  test.each([
    ['two Active wars', ['gallic-1', 'social'], {}, false],
    ['three', ['gallic-1', 'social', 'syrian'], {}, true],
    ['a war of 15', ['gallic-3'], {}, false],
    ['a war of 20 on land and sea', ['punic-1'], {}, true],
    ['that war while Inactive', [inactive('punic-1')], {}, false],
    ['a rebel', [], { revolt: { primary: 'manlius', legions: 2 } }, true],
  ])('4.05.3: a Crisis with %s', (_, wars, given, crisis) => {
    expect(planOf(planned({ wars, ...given, dice: [6, 6, 1, 1] }))[0]).toBe(crisis);
  });

  test.each([
    [1, ['gallic-1', 'jugurthine'], 18, ['gallic-1', 'jugurthine']],
    [2, ['gallic-1', 'syrian'], 15, ['syrian']],
    [2, ['gallic-1', inactive('illyrian-1'), inactive('macedonian-2')], 15, ['macedonian-2']],
    [3, ['gallic-1', 'jugurthine'], 17, ['gallic-1']],
    [3, ['gallic-1', 'jugurthine'], 9, ['jugurthine']],
    [4, ['gallic-1', inactive('jugurthine')], 9, ['jugurthine']],
    [0, ['gallic-1'], 9, []],
  ])('4.05.3: normal line %i, against %j with %i legions', (line, wars, legions, targets) => {
    expect(planOf(planned({ wars, reserve: { legions, fleets: 10 } }))).toEqual([false, line, targets]);
  });

  const THREE = ['gallic-1', 'jugurthine', 'invasion-of-germania'];
  const revolt = { primary: 'manlius', legions: 1 };

  test.each([
    [1, { wars: [...THREE, 'parthian'] }, 5, ['parthian']],
    [1, { wars: THREE, revolt }, 5, ['civil-war']],
    [2, { wars: ['gallic-1'], revolt }, 20, ['civil-war']],
    [3, { wars: THREE }, 24, THREE],
    [4, { wars: THREE }, 23, ['gallic-1', 'jugurthine']],
    [4, { wars: THREE }, 16, ['gallic-1', 'invasion-of-germania']],
    [5, { wars: THREE }, 13, ['invasion-of-germania']],
    [5, { wars: [...THREE.slice(1), 'syrian'] }, 5, ['syrian']],
    [0, { wars: THREE }, 0, []],
  ])('4.05.3: Crisis line %i, against %j with %i legions', (line, given, legions, targets) => {
    expect(planOf(planned({ ...given, reserve: { legions, fleets: 10 } }))).toEqual([true, line, targets]);
  });

  test('4.05.3, 1.07.332: a later war of a series is not attacked before an earlier', () => {
    const table = planned({ wars: ['illyrian-1', 'illyrian-2'], reserve: { legions: 9, fleets: 5 } });
    expect(planOf(table)).toEqual([false, 0, []]);
  });

  test('4.05.3: there are no more wars than commanders', () => {
    const factions = [['cornelius'], [], ['julius'], [], []];
    const wars = ['gallic-1', 'jugurthine'];
    const table = carriedOut({ factions, wars, reserve: ARMY, provinces: [{ id: 'sicilia', governor: 'cornelius' }] });
    expect(armiesOf(table).map(([war]) => war)).toEqual(['gallic-1']);
  });

  test('4.05.3: the whole army is allotted afresh, but garrisons stay', () => {
    const table = planned({
      wars: [{ id: 'gallic-1', leaderless: { legions: 2, veterans: [], fleets: 0 } }],
      commands: [{ commander: 'manlius', target: 'gallic-1', legions: 4 }],
      provinces: [{ id: 'sicilia', governor: 'junius', garrison: { legions: 3 } }],
    });
    expect([table.board.reserve.legions, table.board.provinces[0].garrison.legions, armiesOf(table)]).toEqual([
      6,
      3,
      [],
    ]);
  });

  test.each([
    ['macedonian-2', [], 26],
    ['macedonian-2', ['macedonian-1'], 16],
    ['macedonian-2', ['macedonian-1', 'philip-v'], 0],
    ['gallic-1', [], 0],
  ])('4.05.32: the danger of %s, with %j gone, counts only this era’s cards', (war, discards, danger) => {
    const { board } = planned({ wars: [war], board: { discards } });
    expect(dangerOf(board, board.wars[0])).toBe(danger);
  });

  test('4.05.3: a coalition of Players plans as it likes, and the Dominant Player gives the orders', () => {
    const table = planned({ players: 2, coalition: [PLAYER, SECOND_PLAYER], wars: ['gallic-1'], treasury: 50 });
    table.answer('pick-spoil', { item: 'field-consul', senator: 'fulvius' });
    table.skipTo('pick-spoil').answer('pick-spoil', { item: 'rome-consul', senator: 'cornelius' });
    table.skipTo('propose').act(PLAYER, 'propose', { business: 'raise', legions: 1, fleets: 2 });
    expect([planOf(table), table.board.reserve.fleets]).toEqual([[false, null, []], 2]);
  });
});

describe('Crisis offices', () => {
  const crisis = (given) => planned({ wars: ['punic-2'], leaders: ['hamilcar'], reserve: ARMY, ...given });
  const officers = (table) => [holderOf(table, 'dictator'), holderOf(table, 'master-of-horse')];

  test('4.05.34, 4.05.411: every Crisis has a Dictator, the best general of any faction, and it costs no pick', () => {
    const table = crisis({ senators: { junius: { military: 6 }, plautius: { military: 5 } }, dice: [6, 6, 1, 1] });
    expect(officers(table)).toEqual(['junius', 'plautius']);
    expect(linesOf(table).slice(0, 3)).toEqual(['dictator', 'master-of-horse', 'prize']);
  });

  test('4.05.411: ties go to the coalition, and then to the least Influence', () => {
    expect(officers(crisis())).toEqual(['julius', 'flaminius']);
  });

  test('4.05.411: before those comes one who voids the war’s numbers, but not as Master of Horse', () => {
    const factions = FACTIONS.with(PLUTOCRATS, ['claudius', '1a']);
    expect(officers(crisis({ factions, senators: { julius: { military: 5 } } }))).toEqual(['1a', 'julius']);
    expect(officers(crisis({ factions, senators: { julius: { military: 5 }, junius: { military: 6 } } }))).toEqual([
      'junius',
      'julius',
    ]);
  });

  test('4.05.411: a Player’s Dictator picks freely', () => {
    const table = crisis({ senators: { cornelius: { military: 6 } } }).act(PLAYER, 'name-master-of-horse', {
      senator: 'junius',
    });
    expect(officers(table)).toEqual(['cornelius', 'junius']);
  });

  test('4.05.34: each faction’s only candidate for Consul is its best remaining general', () => {
    const table = crisis({
      coalition: [PLUTOCRATS, IMPERIALS],
      senators: { junius: { military: 6 }, plautius: { military: 5 } },
    });
    expect([holderOf(table, 'field-consul'), holderOf(table, 'rome-consul')]).toEqual(['julius', 'aurelius']);
  });

  test('4.05.34: with no Crisis there is no Dictator', () => {
    expect(officers(planned({ wars: ['gallic-3'], senators: { manlius: { office: 'dictator' } } }))).toEqual([
      undefined,
      undefined,
    ]);
  });
});
