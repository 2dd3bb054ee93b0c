import { describe, expect, test } from 'vitest';
import { unitCost } from '../../../../src/games/republic/phases/senate/business/levies.ts';
import { BLANKS, DRAW_2, misses, position } from '../../position.ts';
import { dead, destroyed, draw, faces, initiativeStep, rollEvent, SEVEN, valuesOf } from './support.ts';

describe('the table of events', () => {
  const TABLE = [
    [3, 'mob-violence', 'pretender-emerges', 'epidemic'],
    [4, 'natural-disaster', 'storm-at-sea', 'storm-at-sea'],
    [5, 'ally-deserts', 'ally-deserts', 'ally-deserts'],
    [6, 'evil-omens', 'natural-disaster', 'pretender-emerges'],
    [7, 'refuge', 'mob-violence', 'natural-disaster'],
    [8, 'epidemic', 'internal-disorder', 'mob-violence'],
    [9, 'drought', 'drought', 'drought'],
    [10, 'evil-omens', 'evil-omens', 'evil-omens'],
    [11, 'storm-at-sea', 'epidemic', 'internal-disorder'],
    [12, 'manpower-shortage', 'manpower-shortage', 'barbarian-raids'],
    [13, 'allied-enthusiasm', 'barbarian-raids', 'manpower-shortage'],
    [14, 'new-alliance', 'allied-enthusiasm', 'trial-of-verres'],
    [15, 'rhodian-alliance', 'new-alliance', 'allied-enthusiasm'],
    [16, 'enemys-ally-deserts', 'enemys-ally-deserts', 'enemys-ally-deserts'],
    [17, 'enemy-leader-dies', 'trial-of-verres', 'enemy-leader-dies'],
    [18, 'trial-of-verres', 'rhodian-alliance', 'new-alliance'],
  ];

  test.each(TABLE)('1.07.21: a %i brings %s, %s or %s by the era, and no card', (total, ...events) => {
    for (const [column, era] of ['early', 'middle', 'late'].entries()) {
      const table = rollEvent(total, { board: { era }, drawPile: ['tribune'], dice: [1, 2, 3, 4, 5, 6] });
      expect(table.told('event-came')).toMatchObject([{ event: events[column], level: 1 }]);
      expect(table.state.drawPile).toHaveLength(1);
    }
  });

  test.each([
    ['enemy-leader-dies', 17, 'early', 2],
    ['new-alliance', 14, 'early', 2],
    ['refuge', 7, 'early', 2],
    ['rhodian-alliance', 15, 'early', 2],
    ['pretender-emerges', 3, 'middle', 2],
    ['evil-omens', 6, 'early', 3],
    ['manpower-shortage', 12, 'early', 3],
  ])('1.07.21: %s, rolled on its dark side', (event, total, era, level) => {
    const table = rollEvent(total, {
      board: { era },
      events: { [event]: 2 },
      wars: ['punic-1'],
      drawPile: ['tribune'],
    });
    expect(table.board).toMatchObject({ events: { [event]: level }, treasury: 100, reserve: { fleets: 0 } });
    expect(table.state.drawPile).toHaveLength(1);
  });
});

describe('evil omens', () => {
  test('evil-omens: the State pays once, and neither the initiative nor the table is modified (worked case 2)', () => {
    const table = position({
      phase: 'forum',
      steps: [initiativeStep(), initiativeStep()],
      board: { treasury: 90 },
      dice: [...SEVEN, ...faces(3, 6), ...SEVEN, ...faces(3, 10)],
    });
    expect(table.board).toMatchObject({ treasury: 70, events: { 'evil-omens': 1 } });
    expect(table.skipTo().board).toMatchObject({ treasury: 70, events: { 'evil-omens': 2 } });
  });

  test('evil-omens: two take 2 from a province’s finished income, even a loss (worked case 1)', () => {
    const table = position({
      phase: 'revenue',
      stage: 'provinces',
      events: { 'evil-omens': 2 },
      provinces: [{ id: 'sardinia-et-corsica', developed: true, governor: 'fabius' }],
      dice: [4],
    }).skipTo();
    expect(table.board.treasury).toBe(95);
  });
});

test.each([
  ['evil-omens', 20, null],
  ['evil-omens', 19, 'bankruptcy'],
  ['natural-disaster', 50, null],
  ['natural-disaster', 49, 'bankruptcy'],
])('%s: with %i talents in the treasury the ending is %s', (event, treasury, ending) => {
  expect(rollEvent(event, { board: { treasury }, dice: [1] }).outcome?.ending ?? null).toBe(ending);
});

describe('epidemics', () => {
  const ABROAD = {
    forum: ['junius'],
    wars: ['gallic-1'],
    provinces: [{ id: 'sicilia', governor: 'fabius' }],
    commands: [{ commander: 'claudius', target: 'gallic-1', legions: 1 }],
    senators: { manlius: { place: 'captivity', captor: 'gallic-1' } },
    revolt: { primary: 'furius', legions: 1 },
  };

  test('epidemic: six chits kill those in Rome, aligned or not', () => {
    const table = rollEvent('epidemic', { ...ABROAD, dice: [2, 3, 5, 6, 8, 10] });
    expect([dead(table), table.unrolled]).toEqual([['valerius', 'junius'], []]);
  });

  test.each([
    ['fabius', 1, [3, 10, 2, 5, 6, 8]],
    ['claudius', 1, [5, 2, 3, 6, 8, 10]],
    ['manlius', 2, [1, 3, 4, 7, 9, 6]],
    ['furius', 3, [8, 6, 5, 3, 2, 1]],
  ])('epidemic: a foreign one kills only %s, the first drawn who is abroad', (victim, level, dice) => {
    const table = rollEvent('epidemic', { ...ABROAD, events: { epidemic: level }, dice });
    expect([dead(table), table.unrolled]).toEqual([[victim], []]);
  });

  test('epidemic: a foreign one that draws nobody abroad kills nobody', () => {
    expect(dead(rollEvent('epidemic', { ...ABROAD, events: { epidemic: 1 }, dice: [1, 3, ...BLANKS] }))).toEqual([]);
  });
});

describe('mobs', () => {
  const mob = (level, dice, omens = 0) =>
    rollEvent('mob-violence', {
      board: { unrest: 3 },
      events: { 'mob-violence': level - 1, 'evil-omens': omens },
      senators: { valerius: { popularity: 3 }, claudius: { popularity: 4 }, manlius: { popularity: 2 } },
      provinces: [{ id: 'sicilia', governor: 'fabius' }],
      dice,
    });

  test('mob-violence: a chit for each point of Unrest kills those in Rome who are less popular than that', () => {
    const table = mob(1, [2, 3, 6]);
    expect([dead(table), table.unrolled]).toEqual([['manlius'], []]);
  });

  test.each([2, 3])('mob-violence: result %i adds a die of chits, and kills at par (worked case 9)', (level) => {
    const table = mob(level, [2, 3, 5, 2, ...misses(2)]);
    expect([dead(table), table.unrolled]).toEqual([['valerius'], []]);
  });

  test('mob-violence: omens lower the die, but not below 0', () => {
    expect(mob(2, [1, ...misses(3)], 2).told('chits-drawn')[0].chits).toHaveLength(3);
  });

  test('mob-violence: with no Unrest no chit is drawn', () => {
    expect(rollEvent('mob-violence', { senators: { fabius: { popularity: -3 } } }).told('chits-drawn')).toEqual([]);
  });
});

describe('natural disasters', () => {
  const concessions = { mining: 'fabius', 'harbor-fees': null, armaments: 'julius', 'ship-building': 'furius' };

  test.each([
    ['mining', 1],
    ['mining', 2],
    ['harbor-fees', 3],
    ['harbor-fees', 4],
    ['armaments', 5],
    ['ship-building', 6],
  ])('natural-disaster: it costs 50 talents, and destroys %s on a natural %i', (concession, die) => {
    const table = rollEvent('natural-disaster', {
      concessions: { ...concessions, [`tax-farmer-${die}`]: 'fabius' },
      events: { 'evil-omens': 1 },
      dice: [die],
    });
    expect([destroyed(table), table.board.treasury]).toEqual([[concession], 50]);
  });

  test.each([1, 2])('natural-disaster: after %i of them, another destroys and costs nothing', (level) => {
    const table = rollEvent('natural-disaster', { concessions, events: { 'natural-disaster': level }, dice: [5] });
    expect([destroyed(table), table.board.treasury]).toEqual([['armaments'], 100]);
  });

  test('1.07.32: a concession in a hand is out of a disaster’s reach', () => {
    const table = rollEvent('natural-disaster', { hands: { 1: ['mining'] }, dice: [1] });
    expect([table.board.concessions, table.state.factions[1].hand]).toEqual([[], ['mining']]);
  });
});

test.each([
  [0, 20],
  [1, 30],
  [2, 40],
])('manpower-shortage: after %i of them, another makes a unit cost %i', (level, cost) => {
  expect(unitCost(rollEvent('manpower-shortage', { events: { 'manpower-shortage': level } }).board)).toBe(cost);
});

describe('storms', () => {
  test.each([
    [0, 0, 7, 3],
    [1, 0, 4, 6],
    [2, 0, 12, 0],
    [0, 1, 7, 4],
    [0, 3, 2, 10],
  ])('storm-at-sea: after %i storms and %i omens, a %i leaves %i of ten fleets', (storms, omens, roll, fleets) => {
    const { board } = rollEvent('storm-at-sea', {
      reserve: { legions: 4, fleets: 10 },
      events: { 'storm-at-sea': storms, 'evil-omens': omens },
      dice: faces(2, roll),
    });
    expect(board).toMatchObject({ reserve: { legions: 4, fleets }, pool: { fleets: 25 - fleets } });
  });

  test('storm-at-sea: the HRAO picks the fleets that sink, and no fewer', () => {
    const table = rollEvent('storm-at-sea', {
      senators: { fulvius: { office: 'rome-consul' } },
      wars: ['punic-2'],
      reserve: { fleets: 3 },
      commands: [{ commander: 'claudius', target: 'punic-2', legions: 5, fleets: 5 }],
      dice: [2, 2],
    });
    expect(() => table.act(2, 'lose-units', { units: { 'reserve/fleets': 3 } })).toThrow();
    table.act(2, 'lose-units', { units: { 'reserve/fleets': 1, 'claudius/fleets': 3 } });
    expect(table.board).toMatchObject({ reserve: { fleets: 2 }, commands: [{ force: { legions: 5, fleets: 2 } }] });
  });
});

describe('the conspiracy', () => {
  const conspiracy = (given) =>
    draw('catilinarian-conspiracy', { senators: { julius: { office: 'rome-consul' } }, ...given });

  test('1.07.37: the HRAO must name a faction other than his own, before the initiative goes on', () => {
    const table = conspiracy();
    expect(table.asked).toEqual([{ seat: 1, type: 'name-faction' }]);
    expect(valuesOf(table.decision(1, 'name-faction'), 'seat')).toEqual([2, 0]);
  });

  test('catilinarian-conspiracy: it kills that faction’s senators anywhere, at a Popularity for each chit', () => {
    const table = conspiracy({ provinces: [{ id: 'sicilia', governor: 'furius' }] })
      .roll(4, 8, 2, DRAW_2, BLANKS[0], 9, 5)
      .answer('name-faction', { seat: 2 });
    expect([dead(table), table.senator('julius').popularity]).toEqual([['furius', 'aurelius'], -5]);
    expect(table.board.discards).toEqual(['catilinarian-conspiracy']);
  });

  test('catilinarian-conspiracy: omens can leave it with no chits', () => {
    const table = conspiracy({ events: { 'evil-omens': 2 }, dice: [1] }).answer('name-faction', { seat: 0 });
    expect([table.told('chits-drawn'), table.senator('julius').popularity]).toEqual([[], 0]);
  });
});
