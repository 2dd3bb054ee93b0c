import { describe, expect, test } from 'vitest';
import { closeSenate, dead, ids, leaderPlaces, putInOrder, rollEvent, statuses, valuesOf } from './support.ts';

const pile = (table) => table.state.drawPile.map(({ card }) => card);

describe('an enemy leader dies', () => {
  const dying = (level, { events, ...given }) =>
    putInOrder({ events: { 'enemy-leader-dies': level, ...events }, ...given });

  test('enemy-leader-dies: nothing happens until the phase ends', () => {
    const table = rollEvent('enemy-leader-dies', { wars: ['syrian'], leaders: ['antiochus-iii'] }).skipTo();
    expect(leaderPlaces(table)).toEqual({ 'antiochus-iii': 'war' });
  });

  test('enemy-leader-dies: after the Curia’s rolls the HRAO picks one leader from anywhere, and his war stays', () => {
    const table = dying(1, {
      senators: { julius: { office: 'rome-consul' } },
      wars: ['syrian'],
      leaders: [
        'antiochus-iii',
        { id: 'hannibal', place: 'curia' },
        { id: 'hamilcar', place: 'curia' },
        { id: 'philip-v', place: 'refuge', refuge: 1 },
      ],
      dice: [6, 1],
    });
    expect(valuesOf(table.decision(1, 'pick-leader'), 'leader')).toEqual(['antiochus-iii', 'hamilcar', 'philip-v']);
    table.answer('pick-leader', { leader: 'antiochus-iii' });
    expect([table.board.discards, statuses(table)]).toEqual([['hannibal', 'antiochus-iii'], { syrian: 'active' }]);
  });

  test('enemy-leader-dies: with no leader nobody sues for peace, and a rebel is not one', () => {
    const table = dying(2, { wars: ['syrian'], revolt: { primary: 'furius', legions: 1 } });
    expect([table.halted, table.told('war-ended'), dead(table)]).toEqual([true, [], []]);
  });

  test.each([
    ['land and sea together', {}, 'punic-1', 17],
    ['land alone after a naval victory', { navalVictory: true }, 'punic-2', 12],
    ['its printed strength while imminent', { status: 'imminent' }, 'punic-1', 17],
  ])('enemy-leader-dies: his largest war, by %s, makes peace for half its spoils', (_, first, war, talents) => {
    const table = dying(2, { wars: [{ id: 'punic-1', ...first }, 'punic-2'], leaders: ['hamilcar'], dice: [1] });
    expect(pile(table)).toEqual([war]);
    expect(table.board).toMatchObject({ treasury: 100 + talents, discards: ['hamilcar'], provinces: [] });
  });

  test('enemy-leader-dies: the HRAO chooses between wars of one size, and a Revolt pays nothing', () => {
    const provinces = ['hispania-citerior', 'hispania-ulterior'];
    const table = dying(2, { wars: ['numantine', 'sertorian-revolt'], leaders: ['viriathus'], provinces });
    table.answer('pick-war', { war: 'sertorian-revolt' });
    expect([pile(table), table.board.treasury]).toEqual([['sertorian-revolt'], 100]);
  });

  test('enemy-leader-dies: only one of two leaders dies, and the peace sends the other to the Curia', () => {
    const table = dying(2, { wars: ['punic-1'], leaders: ['hamilcar', 'hannibal'] });
    expect(leaderPlaces(table.answer('pick-leader', { leader: 'hannibal' }))).toEqual({ hamilcar: 'curia' });
  });

  test('enemy-leader-dies: no war makes peace for a leader who has none in the Forum', () => {
    const table = dying(2, { wars: ['syrian'], leaders: [{ id: 'hannibal', place: 'curia' }], dice: [1] });
    expect([table.board.discards, statuses(table)]).toEqual([['hannibal'], { syrian: 'active' }]);
  });

  test('enemy-leader-dies: a waiting refuge saves one who aids a war, but not the war', () => {
    const table = dying(2, { wars: ['syrian'], leaders: ['antiochus-iii'], events: { refuge: 1 } });
    expect([leaderPlaces(table), pile(table)]).toEqual([{ 'antiochus-iii': 'refuge' }, ['syrian']]);
  });

  test('enemy-leader-dies: a waiting refuge does not save one in the Curia', () => {
    const table = dying(1, { leaders: [{ id: 'hannibal', place: 'curia' }], events: { refuge: 1 }, dice: [1] });
    expect(table.board).toMatchObject({ discards: ['hannibal'], events: { refuge: 1 } });
  });
});

describe('a new alliance', () => {
  const alliance = (level, given) => closeSenate({ events: { 'new-alliance': level }, ...given });
  const MANY = {
    wars: [
      'syrian',
      { id: 'punic-1', status: 'inactive' },
      { id: 'numantine', status: 'dormant', revolt: true },
      { id: 'sicilia', revolt: true },
    ],
    provinces: ['sicilia'],
    revolt: { primary: 'furius', legions: 1 },
  };

  test.each([
    [1, ['syrian', 'punic-1', 'numantine', 'sicilia']],
    [2, ['syrian', 'punic-1']],
  ])('new-alliance: at level %i the HRAO must pick among %j', (level, wars) => {
    expect(valuesOf(alliance(level, MANY).decision(0, 'pick-war'), 'war')).toEqual(wars);
  });

  test('new-alliance: for half its spoils a war goes back among the top six cards, undefeated', () => {
    const drawPile = ['junius', 'papirius', 'acilius', 'flaminius', 'aelius', 'sulpicius', 'plautius'];
    const table = alliance(1, { wars: ['punic-1'], drawPile, dice: [1, 6, 5, 4, 3, 2] });
    expect(pile(table)).toEqual(['sulpicius', ...drawPile.slice(0, 5), 'punic-1', 'plautius']);
    expect(table.board).toMatchObject({ treasury: 117, wars: [], provinces: [], discards: [] });
  });

  test('new-alliance: a province in revolt is won back, vacant and undeveloped', () => {
    const table = alliance(1, {
      wars: [{ id: 'sicilia', revolt: true }],
      provinces: [{ id: 'sicilia', developed: true }],
    });
    expect(table.board).toMatchObject({ treasury: 100, wars: [], provinces: [{ developed: false, governor: null }] });
    expect(pile(table)).toEqual([]);
  });

  test.each([
    ['punic-1', 35, ['sicilia', 'sardinia-et-corsica']],
    ['germanic-migrations', 15, ['gallia-narbonensis']],
  ])('new-alliance: on its dark side %s alone is defeated, with all its spoils and provinces', (war, spoils, made) => {
    const { board } = alliance(2, { wars: [war, 'syrian'] }).answer('pick-war', { war });
    expect(board).toMatchObject({ treasury: 100 + spoils, discards: [war], wars: [{ id: 'syrian' }] });
    expect(ids(board.provinces)).toEqual(made);
  });

  test('new-alliance: on its dark side nothing happens if every war is a Revolt', () => {
    const table = alliance(2, { wars: [{ id: 'gladiator-revolt', revolt: true }] });
    expect([table.halted, statuses(table)]).toEqual([true, { 'gladiator-revolt': 'active' }]);
  });

  test('new-alliance: armies come home unrewarded, captives die, and the leader leaves', () => {
    const table = alliance(1, {
      wars: [{ id: 'punic-2', leaderless: { legions: 2, veterans: [], fleets: 0 } }],
      leaders: ['hannibal'],
      commands: [{ commander: 'claudius', target: 'punic-2', legions: 5, fleets: 5 }],
      senators: { furius: { place: 'captivity', captor: 'punic-2' } },
      board: { unrest: 2 },
    });
    expect(table.asked).toEqual([{ seat: 2, type: 'ransom' }]);
    table.skipTo();
    expect(table.senator('claudius')).toMatchObject({ place: 'rome', office: null, influence: 4, popularity: 0 });
    expect(table.board).toMatchObject({ unrest: 2, commands: [], reserve: { legions: 7, veterans: [], fleets: 5 } });
    expect([dead(table), leaderPlaces(table)]).toEqual([['furius'], { hannibal: 'curia' }]);
  });

  test('new-alliance: it comes before the recalls, so it can clear the way for a later war of a series', () => {
    const commands = [{ commander: 'claudius', target: 'punic-2', legions: 5, fleets: 5 }];
    const table = alliance(1, { wars: ['punic-1', 'punic-2'], commands }).answer('pick-war', { war: 'punic-1' });
    expect(table.senator('claudius').place).toBe('army');
  });
});
