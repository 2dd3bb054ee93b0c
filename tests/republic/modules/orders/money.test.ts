import { describe, expect, test } from 'vitest';
import { asks, murder, otherBusiness } from '../../phases/senate/sitting.ts';
import { position } from '../../position.ts';
import { told } from '../../text/games.ts';
import { cancel, give, HABIT, lapsesOf, ordersOf, sharing, sharingTwice } from './support.ts';

/** What the chronicle says of the last order to act or lapse, without the order's own terms. */
const reportOf = (table) => told([table.events.findLast(({ type }) => type.startsWith('order-'))])[0].split(' [')[0];

const forum = (initiative) => ({ type: 'forum', stage: 'end', queue: [], initiative });

describe('a ceiling for counter-bribes', () => {
  const GUARD = { target: null, base: 5, ceiling: 8 };
  const guarded = (terms, given) => {
    const table = position({
      phase: 'forum',
      steps: [forum(1), { type: 'initiative', stage: 'persuade', seat: 0 }],
      senators: { cornelius: { talents: 40, oratory: 4, influence: 10 }, claudius: { loyalty: 7 } },
      treasuries: { 1: 20 },
      stops: { 1: [], 2: [] },
      ...given,
    });
    return give(table, 1, 'counter-bribe', { ...GUARD, ...terms });
  };
  // With no bribe the base is 0.
  const tempt = (table, bribe, target = 'claudius') =>
    table.answer('persuade', { attempt: true, persuader: 'cornelius', target, bribe, card: null });
  const spent = (table) => table.told('bribed').flatMap(({ against, talents }) => (against ? talents : []));

  test('it brings the base down, round after round, until the ceiling is reached', () => {
    const table = tempt(guarded(), 8);
    expect(table.asked).toEqual(asks(0, 'raise-bribe'));
    table.answer('raise-bribe', { talents: 7 }).answer('raise-bribe', { talents: 1 });
    expect(spent(table)).toEqual([3, 5]);
    expect(table.view(1).own.treasury).toBe(12);
  });

  test('it pays nothing that would not lower the chance, and no more than the treasury holds', () => {
    expect(spent(tempt(guarded(), 30))).toEqual([]);
    expect(spent(tempt(guarded({}, { treasuries: { 1: 2 } }), 9))).toEqual([2]);
  });

  test.each([
    [20, 8, 'spent 3 talents'],
    [20, 1, 'spent nothing'],
    [2, 9, 'spent 2 talents, as the Faction Treasury had too little'],
    [0, 9, 'spent nothing, as the Faction Treasury had too little'],
  ])('with %i in the treasury against a bribe of %i, he is told that it %s', (treasury, bribe, deed) => {
    const table = tempt(guarded({}, { treasuries: { 1: treasury } }), bribe);
    expect(reportOf(table)).toBe(`In secret, Bob’s standing order against bribes ${deed}.`);
  });

  test('with no target it guards only his own, and one for a senator outranks it', () => {
    expect(spent(tempt(guarded(), 12, 'furius'))).toEqual([]);
    expect(spent(tempt(give(guarded(), 1, 'counter-bribe', { ...GUARD, target: 'claudius', base: 7 }), 8))).toEqual([
      1,
    ]);
  });

  test('it lapses when its senator changes sides', () => {
    const table = tempt(guarded({ target: 'claudius' }), 8)
      .roll(1, 1)
      .answer('raise-bribe', { talents: 0 });
    expect(lapsesOf(table, 1)).toEqual(['subject-changed']);
  });

  test('it can be cancelled or replaced', () => {
    expect(tempt(cancel(guarded(), 1), 8).asked).toEqual(asks(1, 'counter-bribe'));
    expect(spent(tempt(give(guarded(), 1, 'counter-bribe', { ...GUARD, ceiling: 1 }), 8))).toEqual([1]);
  });

  test('in reserve, or given when he is already being asked, it is only his fallback', () => {
    const late = give(tempt(cancel(guarded(), 1), 8), 1, 'counter-bribe', GUARD);
    for (const table of [tempt(guarded({ reserve: true }), 8), late]) {
      expect(table.asked).toEqual(asks(1, 'counter-bribe'));
      expect(table.decision(1, 'counter-bribe').fallback.talents).toBe(3);
    }
  });
});

describe('a ceiling for the auction', () => {
  const BID = { senator: 'julius', opening: 2, ceiling: 5 };
  const bidding = (terms, purse = 9) => {
    const table = position({
      phase: 'forum',
      steps: [forum(4), { type: 'auction', stage: 'bid', queue: [0, 1, 2], bid: 0, bidder: null }],
      senators: { cornelius: { talents: 9 }, julius: { talents: purse }, fulvius: { talents: 20 } },
    });
    return give(table, 1, 'auction', { ...BID, ...terms });
  };
  const open = (table, talents) => table.answer('bid', talents ? { senator: 'cornelius', talents } : { senator: null });

  test.each([
    [0, 2],
    [3, 4],
    [5, 0],
  ])('after a bid of %i it bids %i, and is spent', (before, talents) => {
    const table = open(bidding(), before);
    expect(table.told('bid').at(-1)).toMatchObject({ seat: 1, talents });
    expect(ordersOf(table, 1)).toEqual([]);
  });

  test('it can be cancelled or replaced', () => {
    expect(open(cancel(bidding(), 1), 1).asked).toEqual(asks(1, 'bid'));
    const table = open(give(bidding(), 1, 'auction', { ...BID, opening: 20, ceiling: 20 }), 1);
    expect(table.told('bid').at(-1)).toMatchObject({ seat: 1, talents: 9 });
  });

  test.each([
    [9, 3, 'bid 4 talents with Julius.'],
    [1, 0, 'bid 1 talent with Julius, which was all that he had.'],
    [9, 5, 'made no bid, as the bidding had reached its limit.'],
    [0, 0, 'lapsed. Its bidder had too little money to bid.'],
    [3, 3, 'lapsed. Its bidder had too little money to bid.'],
  ])('with %i in the purse after a bid of %i, he is told that it %s', (purse, before, deed) => {
    const table = open(bidding({}, purse), before);
    expect(reportOf(table)).toBe(`In secret, Bob’s standing order for the auction ${deed}`);
    expect(table.asked).toEqual(asks(2, 'bid'));
  });

  test('in reserve it is his fallback, and does not wait for another auction if he bids otherwise', () => {
    const table = open(bidding({ reserve: true }), 3);
    expect(table.decision(1, 'bid').fallback).toEqual({ type: 'bid', senator: 'julius', talents: 4 });
    expect(ordersOf(table.answer('bid', { senator: null }), 1)).toEqual([]);
  });

  test('it lapses when its bidder dies', () => {
    const table = give(otherBusiness(), 1, 'auction', { ...BID, senator: 'claudius' });
    expect(lapsesOf(murder(table, 'fulvius', 'claudius'), 1)).toEqual(['subject-changed']);
  });
});

describe('a habit for income', () => {
  const purses = (table) => [
    table.view(0).own.treasury,
    ...['cornelius', 'fabius', 'valerius'].map((id) => table.senator(id).talents),
  ];
  /** Everybody leaves his money where it is. */
  const nextSharing = (table) =>
    [0, 1, 2].reduce(
      (_, seat) => table.act(seat, 'redistribute', { talents: seat === 0 ? { fabius: 10 } : {} }),
      table,
    );

  test('he is told when there was too little for the shares that it names', () => {
    const table = nextSharing(give(sharingTwice(), 0, 'income', { ...HABIT, treasury: 20 }));
    expect(reportOf(table)).toBe(
      'In secret, Ann’s standing order for income had only 10 talents to share, so some went short.',
    );
  });
  const habitual = (terms) => give(sharingTwice(), 0, 'income', { ...HABIT, ...terms });

  test.each([
    [{}, [3, 5, 1, 1]],
    [{ rest: 'faction' }, [7, 1, 1, 1]],
    [{ treasury: 4, each: 4, rest: 'valerius' }, [4, 4, 2, 0]],
  ])('%j shares out the money from the next time on, and stands', (terms, shares) => {
    const table = habitual(terms);
    expect(table.asked).toContainEqual({ seat: 0, type: 'redistribute' });
    expect(purses(nextSharing(table))).toEqual(shares);
    expect(ordersOf(table, 0)).toHaveLength(1);
  });

  test('it places a gift too', () => {
    const table = nextSharing(habitual());
    table.act(0, 'give', { to: 1, from: 'faction', talents: 2 }).act(1, 'give', { to: 0, from: 'faction', talents: 1 });
    expect(purses(table)).toEqual([3, 4, 1, 1]);
  });

  test('it can be cancelled or replaced, and in reserve is only his fallback', () => {
    expect(purses(nextSharing(cancel(habitual(), 0)))).toEqual([0, 0, 10, 0]);
    expect(purses(nextSharing(give(habitual(), 0, 'income', { ...HABIT, treasury: 10 })))).toEqual([10, 0, 0, 0]);
    const table = nextSharing(habitual({ reserve: true }));
    expect(purses(table)).toEqual([0, 0, 10, 0]);
    expect(table.decision(0, 'redistribute').fallback.talents).toMatchObject({ faction: 3, cornelius: 5 });
  });

  test.each([true, false])(
    'with spoils %s it says whether to plunder, and takes no profit from a drought',
    (spoils) => {
      const table = sharing({
        stage: 'list',
        provinces: [
          { id: 'sicilia', governor: 'fabius' },
          { id: 'sardinia-et-corsica', governor: 'claudius' },
        ],
        concessions: { 'egyptian-grain': 'manlius' },
        events: { drought: 1 },
        senators: { cornelius: { office: 'rome-consul' } },
        dice: [6],
      });
      give(table, 1, 'income', { ...HABIT, spoils }).answer('take-income', { spoils: [], surcharge: {} });
      expect(table.asked.map(({ type }) => type)).not.toContain('take-income');
      expect(table.senator('claudius').corrupt).toBe(spoils);
      expect(table.senator('manlius').popularity).toBe(0);
    },
  );

  test('it lapses when the senator who was to have the rest dies', () => {
    const table = give(otherBusiness(), 0, 'income', { ...HABIT, rest: 'fabius' });
    expect(lapsesOf(murder(table, 'fulvius', 'fabius'), 0)).toEqual(['subject-changed']);
  });
});
