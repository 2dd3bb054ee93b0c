import { describe, expect, test } from 'vitest';
// biome-ignore format: a list to scan
import {
  afterConsuls, asks, CARD, call, carry, charge, declare, levy, move, murder, otherBusiness, passAll, prosecutions,
} from '../../phases/senate/sitting.ts';
// biome-ignore format: a list to scan
import {
  atWar, cancel, give, lapsesOf, levyTabled, MISS, ordersOf, SEND, STAB_GENERAL, VETO_LEVIES,
} from './support.ts';

const TRIBUNES = { hands: { 1: ['tribune'], 2: ['tribune'] } };
const vetoers = (table) => table.told('tribune-used').flatMap(({ seat, use }) => (use === 'veto' ? seat : []));
const assassins = (table) => table.told('assassination-began').map(({ assassin }) => assassin);

describe('a readied veto', () => {
  const readied = (given, terms) =>
    give(otherBusiness({ ...TRIBUNES, ...given }), 1, 'tribune', { ...VETO_LEVIES, ...terms });

  test('it falls on the next motion of its kind, once', () => {
    const table = move(readied({ hands: { 1: ['tribune', 'tribune'] } }), levy());
    expect(table.told('vetoed')).toHaveLength(1);
    expect(move(table, levy(2)).asked).toEqual(asks(0, 'call-factions'));
    expect(table.view(1).own.hand).toEqual(['tribune']);
  });

  test('it spares the motion that was on the floor when it was given', () => {
    const table = declare(call(give(levyTabled(TRIBUNES), 1, 'tribune', VETO_LEVIES)), 'yes', 'yes', 'yes');
    expect(vetoers(table)).toEqual([]);
    expect(vetoers(move(table, levy(2)))).toEqual([1]);
  });

  test.each([
    ['own', 'claudius', [1]],
    ['own', 'fabius', []],
    ['fabius', 'fabius', [1]],
    ['fabius', 'claudius', []],
  ])('held for %s, a charge against %s brings vetoes from %j', (senator, accused, seats) => {
    const table = prosecutions({ ...TRIBUNES, senators: { [accused]: { major: true } } });
    give(table, 1, 'tribune', { ...VETO_LEVIES, business: 'prosecution', senator });
    expect(vetoers(move(table, charge(accused)))).toEqual(seats);
  });

  test('it spares his own motions, from the chair or through a Tribune', () => {
    const chair = give(otherBusiness({ hands: { 0: ['tribune'] } }), 0, 'tribune', VETO_LEVIES);
    expect(vetoers(carry(chair, levy()))).toEqual([]);
    const table = carry(readied({ hands: { 1: ['tribune', 'tribune'] } }).act(1, 'tribune', CARD), levy());
    expect(vetoers(table)).toEqual([]);
    expect(vetoers(move(table, levy()))).toEqual([1]);
  });

  test('it lapses when the card is gone, or the senator', () => {
    expect(lapsesOf(readied().act(1, 'tribune', CARD), 1)).toEqual(['no-means']);
    const table = readied({}, { business: 'troops', senator: 'fabius' });
    expect(lapsesOf(murder(table, 'fulvius', 'fabius'), 1)).toEqual(['subject-changed']);
  });

  test('it can be replaced, and cancelled even while its window is held open', () => {
    expect(ordersOf(give(readied(), 1, 'tribune', VETO_LEVIES), 1)).toHaveLength(1);
    const table = readied({ stops: { 2: ['tabled'] } }).answer('propose', levy());
    expect(table.asked).toEqual(asks(2, 'pass'));
    expect(vetoers(passAll(cancel(table, 1)))).toEqual([]);
  });

  test('two go to a dice-off, and the loser keeps his card and his order', () => {
    const table = move(give(readied(), 2, 'tribune', VETO_LEVIES).roll(1, 1, 6, 6), levy());
    expect(vetoers(table)).toEqual([2]);
    expect(table.view(1).own).toMatchObject({ hand: ['tribune'], orders: [VETO_LEVIES] });
  });

  test('it waits for a raised hand, whose veto is its rival', () => {
    const table = readied().act(2, 'raise-hand', { raised: true }).answer('propose', levy());
    expect([table.asked, vetoers(table)]).toEqual([asks(2, 'pass'), []]);
    expect(vetoers(table.roll(6, 6, 1, 1).act(2, 'veto', { with: 'tribune' }))).toEqual([1]);
  });

  test('the caller is not stopped for it, which would warn him', () => {
    const table = readied({ stops: { 0: ['tabled'] } }).answer('propose', levy());
    expect(vetoers(table)).toEqual([1]);
  });
});

describe('a readied dagger', () => {
  const readied = (given, terms) => give(atWar(given), 2, 'assassination', { ...STAB_GENERAL, ...terms });
  const ON_INFLUENCE = { assassin: 'fulvius', target: 'fabius', business: null, influence: 10, cards: 0 };

  test('it is drawn when a motion of its kind names the target, and not before', () => {
    const table = carry(readied(), levy());
    expect(assassins(table)).toEqual([]);
    expect(move(table.roll(6, 6), SEND).senator('julius')).toBeUndefined();
    expect([ordersOf(table, 2), lapsesOf(table, 2)]).toEqual([[], []]);
  });

  test('it spares the motion that was on the floor when it was given', () => {
    const table = give(move(atWar(), SEND), 2, 'assassination', STAB_GENERAL);
    expect(assassins(declare(call(table), 'yes', 'yes', 'yes'))).toEqual([]);
  });

  test('it is drawn when he reaches an Influence that he did not have', () => {
    const table = afterConsuls({ senators: { fabius: { influence: 5 } } });
    expect(() => give(table, 2, 'assassination', { ...ON_INFLUENCE, influence: 5 })).toThrow('influence');
    carry(give(table, 2, 'assassination', ON_INFLUENCE).roll(MISS), { business: 'censor', nominee: 'fabius' });
    expect(assassins(table)).toEqual(['fulvius']);
  });

  test('it can be cancelled or replaced, and lapses with its assassin', () => {
    expect(assassins(move(cancel(readied(), 2), SEND))).toEqual([]);
    const replaced = give(readied(), 2, 'assassination', { ...STAB_GENERAL, assassin: 'furius' });
    expect(assassins(move(replaced.roll(MISS), SEND))).toEqual(['furius']);
    expect(lapsesOf(murder(readied(), 'fabius', 'fulvius'), 2)).toEqual(['subject-changed']);
  });

  test('of two, the higher ranking faction strikes, and the other order lapses with its target', () => {
    const table = give(readied(), 0, 'assassination', { ...STAB_GENERAL, assassin: 'fabius' });
    expect(assassins(move(table.roll(6, 6), SEND))).toEqual(['fabius']);
    expect(lapsesOf(table, 2)).toEqual(['subject-changed']);
  });

  test('it gives way to a raised hand of higher rank, and is drawn after', () => {
    const table = readied().act(1, 'raise-hand', { raised: true }).answer('propose', SEND).roll(MISS, MISS);
    table.act(1, 'assassinate', { assassin: 'claudius', target: 'fabius', cards: 0 });
    expect(assassins(table)).toEqual(['claudius', 'fulvius']);
  });

  test('a raised hand of lower rank stays up for the next window', () => {
    const table = give(atWar(), 0, 'assassination', { ...STAB_GENERAL, assassin: 'fabius' });
    table.act(2, 'raise-hand', { raised: true }).answer('propose', SEND).roll(MISS);
    table.act(2, 'assassinate', { assassin: 'furius', target: 'valerius', cards: 0 });
    expect([assassins(table), table.asked]).toEqual([['fabius'], asks(2, 'pass')]);
  });
});

test('neither acts for a faction that a Consul for Life rules', () => {
  const table = atWar({ ...TRIBUNES, board: { consulForLife: { senator: 'cornelius', contenders: [] } } });
  give(give(table, 2, 'assassination', STAB_GENERAL), 1, 'tribune', { ...VETO_LEVIES, business: 'troops' });
  expect(move(table, SEND).asked).toEqual(asks(0, 'call-factions'));
  expect([vetoers(table), assassins(table)]).toEqual([[], []]);
});
