import { describe, expect, test } from 'vitest';
import {
  CONSERVATIVES,
  FACTIONS,
  IMPERIALS,
  linesOf,
  PLAYER,
  PLUTOCRATS,
  POPULISTS,
  ruled,
  SECOND_PLAYER,
  treasuryOf,
  withNeutrals,
} from './table.ts';

const earning = (seat, given) =>
  withNeutrals({ phase: 'revenue', steps: [{ type: 'revenue', stage: 'income', queue: [seat] }], ...given });
const purses = (table, seat) => table.board.senators.filter((one) => one.seat === seat).map(({ talents }) => talents);

describe('income', () => {
  test.each([
    ['Plutocrats', PLUTOCRATS, [], [2, 2, 2, 2], 3],
    ['Conservatives', CONSERVATIVES, [], [6, 0, 0, 0], 5],
    ['Populists', POPULISTS, [], [7, 1, 1, 1], 1],
    ['Imperials', IMPERIALS, [4], [7, 0, 0, 0], 4],
  ])('4.03.1: worked case 2, the %s', (_, seat, dice, talents, treasury) => {
    const factions = FACTIONS.with(seat, [...FACTIONS[seat], 'terentius']);
    const table = earning(seat, { factions, senators: { terentius: { knights: 5 } }, dice });
    expect([purses(table, seat), treasuryOf(table, seat)]).toEqual([talents, treasury]);
    expect(linesOf(table)).toEqual(['income']);
  });

  test('4.03.1: no step takes more than is left, and Evil Omens do not touch the die', () => {
    const table = earning(IMPERIALS, { dice: [6], events: { 'evil-omens': 2 } });
    expect([purses(table, IMPERIALS), treasuryOf(table, IMPERIALS)]).toEqual([[0, 0, 0], 5]);
  });

  test('4.03.1: money that has been placed never moves', () => {
    const table = earning(PLUTOCRATS, {
      senators: { sulpicius: { talents: 20 } },
      treasuries: { [PLUTOCRATS]: 7 },
    }).skipTo();
    expect([purses(table, PLUTOCRATS), treasuryOf(table, PLUTOCRATS)]).toEqual([[1, 1, 21], 9]);
  });

  test('4.03.1: a captive has no share, and a captive leader’s goes to the next fittest', () => {
    const senators = { fulvius: { place: 'captivity', captor: 'gallic-1' }, plautius: { knights: 4 } };
    const table = earning(POPULISTS, { wars: ['gallic-1'], senators });
    expect([purses(table, POPULISTS), treasuryOf(table, POPULISTS)]).toEqual([[0, 4, 1], 1]);
  });

  test('4.03.1: a rebel has no share', () => {
    const table = earning(PLUTOCRATS, { revolt: { primary: 'sulpicius' } });
    expect(purses(table, PLUTOCRATS)).toEqual([2, 2, 0]);
  });

  test('4.03.1: a Neutral’s treasury pays no ransom', () => {
    const captive = (talents) =>
      earning(PLAYER, {
        wars: ['gallic-1'],
        senators: { aelius: { place: 'captivity', captor: 'gallic-1', talents } },
        treasuries: { [IMPERIALS]: 50 },
      }).decision(PLAYER, 'ransom');
    expect([captive(9), captive(10)?.type]).toEqual([undefined, 'ransom']);
  });
});

test('4.03.1: a Calpurnian fine does reach a Neutral’s treasury', () => {
  const table = ruled({
    laws: ['calpurnian-law'],
    treasuries: { [CONSERVATIVES]: 9 },
    board: { exGovernors: [{ senator: 'junius', corrupt: true, cameHome: true }] },
    dice: [4],
  });
  expect(treasuryOf(table.act(PLAYER, 'fine', { senator: 'junius' }), CONSERVATIVES)).toBe(5);
});

describe('Provincial Spoils', () => {
  test.each([
    [IMPERIALS, [4, 3, 1], true],
    [IMPERIALS, [3, 1], false],
    [POPULISTS, [3, 3], true],
    [POPULISTS, [2], false],
    [PLUTOCRATS, [3], true],
    [CONSERVATIVES, [], false],
  ])('4.03.3: that faction %i takes them on %j is %s, whatever the omens', (seat, dice, takes) => {
    const governor = FACTIONS[seat][2];
    const table = earning(seat, {
      provinces: [{ id: 'sicilia', governor, developed: true }],
      events: { 'evil-omens': 1 },
      dice,
    });
    expect([table.senator(governor).corrupt, table.unrolled]).toEqual([takes, []]);
    expect(linesOf(table)[0]).toBe(takes ? 'takes-spoils' : 'leaves-spoils');
  });

  test.each(['22a', '22b', '28a'])('4.03.3: %s never takes them', (governor) => {
    const factions = FACTIONS.with(PLUTOCRATS, ['claudius', governor]);
    const table = earning(PLUTOCRATS, { factions, provinces: [{ id: 'sicilia', governor, developed: true }] });
    expect([table.senator(governor).corrupt, linesOf(table)[0]]).toEqual([false, 'upright']);
  });

  test('4.03.3: nor does one whose nature forbids it', () => {
    const table = earning(PLUTOCRATS, {
      senators: { aurelius: { abilities: ['pure'] } },
      provinces: [{ id: 'sicilia', governor: 'aurelius', developed: true }],
    });
    expect([table.senator('aurelius').corrupt, linesOf(table)[0]]).toEqual([false, 'upright']);
  });

  test('4.03.3: a governor rolls once, however many provinces he has', () => {
    const provinces = ['sicilia', 'asia'].map((id) => ({ id, governor: '30a', byLegate: true, developed: true }));
    const table = earning(POPULISTS, { factions: FACTIONS.with(POPULISTS, ['30a']), provinces, dice: [2] });
    expect(linesOf(table)).toEqual(['leaves-spoils', 'income']);
  });
});

describe('contributions', () => {
  const giving = (senators, given) =>
    withNeutrals({
      phase: 'revenue',
      stage: 'contributions',
      senators: { cornelius: { talents: 60 }, ...senators },
      ...given,
    });
  const gifts = (table) => table.told('charted').map(({ seat, line, figures }) => [seat, line, figures.talents]);

  test('4.03.4, 4.03.2: the Imperials’ and Conservatives’ spenders match a Player, if they can afford it all', () => {
    const rich = { talents: 30 };
    const table = giving({
      furius: rich,
      aelius: { talents: 26 },
      junius: { talents: 24 },
      claudius: rich,
      fulvius: rich,
    });
    table.answer('contribute', { talents: { cornelius: 25 } });
    expect(gifts(table)).toEqual([[IMPERIALS, 'matches-gift', 25]]);
    expect(table.senator('furius')).toMatchObject({ talents: 5, influence: 6 });
  });

  test('4.03.4: they match the largest single gift of either Player', () => {
    const table = giving(
      { flaminius: { talents: 9 }, fulvius: { talents: 12 }, junius: { talents: 50 } },
      { players: 2 },
    );
    table.act(PLAYER, 'contribute', { talents: { cornelius: 10, flaminius: 9 } });
    table.act(SECOND_PLAYER, 'contribute', { talents: { fulvius: 12 } });
    expect(gifts(table)).toEqual([[CONSERVATIVES, 'matches-gift', 12]]);
  });

  test.each([
    [34, 60, 10],
    [32, 60, 25],
    [28, 60, 50],
    [28, 49, 0],
    [27, 60, 0],
  ])('4.03.4: with %i Influence and %i talents, a senator gives %i to reach 35', (influence, talents, gift) => {
    const table = giving({ aurelius: { influence, talents } }, { treasuries: { [PLUTOCRATS]: 50 } }).answer(
      'contribute',
      { talents: {} },
    );
    expect(table.senator('aurelius')).toMatchObject({ talents: talents - gift, influence: gift ? 35 : influence });
  });

  test('4.03.4: that gift replaces his matching one', () => {
    const table = giving({ julius: { influence: 34, talents: 60 } }).answer('contribute', {
      talents: { cornelius: 50 },
    });
    expect(gifts(table)).toEqual([[IMPERIALS, 'buys-rule', 10]]);
  });

  test('4.03: last of all, a Player may fill his Faction Treasury again', () => {
    const table = giving().answer('contribute', { talents: {} });
    expect(table.asked).toEqual([{ seat: PLAYER, type: 'redistribute' }]);
    table.answer('redistribute', { talents: { cornelius: 20, faction: 40 } });
    expect([treasuryOf(table, PLAYER), table.halted]).toEqual([40, true]);
  });
});

test.each([
  [20, false],
  [21, true],
])('4.07.4: that its greatest man, at %i Influence, hires and pays an Open Bodyguard is %s', (influence, guarded) => {
  const table = withNeutrals({
    phase: 'revenue',
    stage: 'redistribution',
    hands: { [IMPERIALS]: ['open-bodyguard'] },
    senators: { furius: { influence, talents: 3 } },
  }).skipTo();
  expect(table.senator('furius')).toMatchObject({ openBodyguard: guarded, talents: guarded ? 2 : 3 });
  expect(linesOf(table)).toEqual(guarded ? ['open-bodyguard'] : []);
});
