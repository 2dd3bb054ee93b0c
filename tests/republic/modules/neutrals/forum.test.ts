import { describe, expect, test } from 'vitest';
import {
  CONSERVATIVES,
  FACTIONS,
  figuresOf,
  handOf,
  IMPERIALS,
  linesOf,
  PLAYER,
  PLUTOCRATS,
  POPULISTS,
  SECOND_PLAYER,
  withNeutrals,
} from './table.ts';

const initiative = (stage, seat, given) =>
  withNeutrals({ phase: 'forum', steps: [{ type: 'initiative', stage, seat }], ...given });

describe('cards', () => {
  /** It stops at the Player's chance to counter-bribe. */
  const drawing = (card, given) =>
    initiative('draw', IMPERIALS, {
      drawPile: [card],
      forum: ['terentius'],
      senators: { julius: { influence: 9 } },
      dice: [1, 1],
      ...given,
    });

  test('4.04.1: a Neutral plays a concession or a law as it is drawn, but a statesman waits', () => {
    expect(drawing('mining').board.concessions).toMatchObject([{ id: 'mining', holder: 'julius' }]);
    expect(drawing('calpurnian-law').board.laws).toEqual([{ id: 'calpurnian-law', seat: IMPERIALS }]);
    expect(handOf(drawing('2a'), IMPERIALS)).toEqual(['2a']);
  });

  test('4.04.1: a Player lays them at any time, and a Neutral’s is played as soon as it can be', () => {
    const table = drawing('acilian-law', { hands: { [PLAYER]: ['calpurnian-law', 'mining'] } });
    expect(handOf(table, IMPERIALS)).toEqual(['acilian-law']);
    table
      .act(PLAYER, 'lay-card', { card: 'calpurnian-law' })
      .act(PLAYER, 'lay-card', { card: 'mining', senator: 'quinctius' });
    expect(table.board.laws.map(({ id }) => id)).toEqual(['calpurnian-law', 'acilian-law']);
    expect(table.board.concessions).toMatchObject([{ holder: 'quinctius' }]);
  });

  test('4.04.1: the Land Commissioner waits for a Land Bill', () => {
    expect(handOf(drawing('land-commissioner'), IMPERIALS)).toEqual(['land-commissioner']);
    expect(handOf(drawing('land-commissioner', { board: { landBills: [2] } }), IMPERIALS)).toEqual([]);
  });

  test.each([
    [
      'most Intrigue cards',
      { [PLAYER]: ['1a', '2a', 'graft'], [CONSERVATIVES]: ['assassin', 'assassin'] },
      ['assassin'],
    ],
    ['most Influence, of those', { [SECOND_PLAYER]: ['graft'], [PLUTOCRATS]: ['assassin'] }, ['graft']],
    ['an Intrigue card, when one has', { [PLAYER]: ['1a'] }, ['influence-peddling']],
  ])('4.07.5: Influence Peddling is for the faction with %s', (_, hands, taken) => {
    const table = initiative('games', PLAYER, {
      players: 2,
      hands: { ...hands, [IMPERIALS]: ['influence-peddling'] },
      senators: { fulvius: { influence: 9 } },
      dice: [1],
    });
    expect(handOf(table, IMPERIALS)).toEqual(taken);
  });
});

describe('knights', () => {
  test.each([
    [IMPERIALS, 5, 1],
    [PLUTOCRATS, 5, 2],
    [PLUTOCRATS, 1, 1],
    [CONSERVATIVES, 5, 0],
    [POPULISTS, 5, 1],
  ])('4.04.3: the spender of faction %i, with %i talents, pays %i and pressures nobody', (seat, talents, paid) => {
    const spender = FACTIONS[seat][2];
    const table = initiative('knights', seat, { senators: { [spender]: { talents, knights: 2 } }, dice: [6 - paid] });
    expect(table.senator(spender)).toMatchObject({ talents: talents - paid, knights: 3 });
  });

  test('4.03.2: the spender is the richest of those in Rome', () => {
    const table = initiative('knights', IMPERIALS, {
      provinces: [{ id: 'sicilia', governor: 'aelius' }],
      senators: { aelius: { talents: 6 }, furius: { talents: 2 } },
      dice: [5],
    });
    expect(table.senator('furius')).toMatchObject({ talents: 1, knights: 1 });
  });
});

describe('games and the leader', () => {
  test.each([
    [IMPERIALS, 18, 2, 0],
    [PLUTOCRATS, 17, 2, 4],
    [POPULISTS, 7, 2, 0],
    [POPULISTS, 6, 2, 6],
    [POPULISTS, 18, 3, 18],
    [CONSERVATIVES, 18, 2, 18],
  ])(
    '4.04.4: at Unrest 3, faction %i’s spender with %i talents and %i Popularity keeps %i',
    (seat, talents, popularity, kept) => {
      const [spender] = FACTIONS[seat];
      const table = initiative('games', seat, {
        senators: { [spender]: { talents, popularity } },
        board: { unrest: 3 },
      });
      expect(table.senator(spender).talents).toBe(kept);
      expect(linesOf(table)).toEqual(kept < talents ? ['games'] : []);
    },
  );

  test.each([
    ['stays against an equal', { aurelius: { influence: 4 } }, 'claudius'],
    ['gives way to a better', { aurelius: { influence: 5 } }, 'aurelius'],
    ['is named if there is none', { claudius: { leader: false } }, 'claudius'],
  ])('4.01.3: a leader %s', (_, senators, leader) => {
    expect(initiative('leader', PLUTOCRATS, { senators }).senator(leader).leader).toBe(true);
  });
});

describe('the sixth initiative', () => {
  /** On turn 2. The winner draws from an empty pile, and the game stops at the Player's chance to counter-bribe. */
  function bidding(purses, dice, { hrao = 'claudius', queue = [PLUTOCRATS, CONSERVATIVES], bid = 0, ...given } = {}) {
    const senators = Object.fromEntries(Object.entries(purses).map(([id, talents]) => [id, { talents }]));
    senators[hrao] = { ...senators[hrao], office: 'rome-consul' };
    return withNeutrals({
      phase: 'forum',
      steps: [
        { type: 'forum', stage: 'initiatives', queue: [], initiative: 6 },
        { type: 'auction', stage: 'bid', queue, bid, bidder: null },
      ],
      factions: FACTIONS.map((ids) => ids.slice(0, 1)),
      forum: ['terentius'],
      senators,
      board: { turn: 2 },
      dice: [...dice, 1, 1],
      ...given,
    });
  }
  const bidsOf = (table) => table.told('bid').map(({ talents }) => talents);

  test('4.04.5: worked case 5', () => {
    const table = bidding({ claudius: 9, manlius: 6 }, [3]);
    expect(figuresOf(table, 'opening-bid')).toEqual({ turn: 2, die: 3, modifier: 2, limit: 6 });
    expect(bidsOf(table)).toEqual([6, 0]);
  });

  test.each([
    [4, 0, 'timid-bid'],
    [5, 8, 'bold-bid'],
  ])(
    '4.04.5: worked case 5, with a Conservative who has 8 talents and rolls %i, whatever the omens',
    (die, bid, line) => {
      const table = bidding({ claudius: 9, manlius: 8 }, [3, die], { events: { 'evil-omens': 1 } });
      expect([bidsOf(table), linesOf(table, CONSERVATIVES)[0]]).toEqual([[7, bid], line]);
    },
  );

  test('4.04.5: the opening is cut down to what the spender has, and the next bids one more without a die', () => {
    expect(bidsOf(bidding({ claudius: 5, manlius: 9 }, [6]))).toEqual([5, 6]);
  });

  test('4.04.5: an opening under 1 is a pass, and the first bid after it is 1', () => {
    expect(bidsOf(bidding({ manlius: 9 }, [6]))).toEqual([0, 1]);
  });

  test.each([
    [IMPERIALS, 5],
    [CONSERVATIVES, 4],
    [POPULISTS, 6],
  ])('4.04.5: on a 3, faction %i opens at %i', (seat, bid) => {
    const [hrao] = FACTIONS[seat];
    expect(bidsOf(bidding({ [hrao]: 9, claudius: 9 }, [3], { hrao, queue: [seat] }))).toEqual([bid]);
  });

  test('4.04.5: the die is for a bid above the turn and 4, though the standing bid is not', () => {
    expect(bidsOf(bidding({ manlius: 9 }, [1], { queue: [CONSERVATIVES], bid: 6 }))).toEqual([0]);
  });
});
