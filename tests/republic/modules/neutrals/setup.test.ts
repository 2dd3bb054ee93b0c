import { describe, expect, test } from 'vitest';
import { ADVANCED_RULES } from '../../../../src/games/republic/data/advanced-rules.ts';
import { FAMILIES } from '../../../../src/games/republic/data/cards/families.ts';
import { republic } from '../../../../src/games/republic/game.ts';
import { senatorsOf, votesOf } from '../../../../src/games/republic/model/senators.ts';
import { canPlayStatesman, statesmenHeld } from '../../../../src/games/republic/modules/neutrals/cards.ts';
import { seatNeutrals } from '../../../../src/games/republic/modules/neutrals/setup.ts';
import { seededDice } from '../../../../src/kernel/dice.ts';
import { range } from '../../../../src/kernel/lists.ts';
import { startMatch } from '../../../../src/kernel/match.ts';
import { CONSERVATIVES, IMPERIALS, linesOf, PLAYER, PLUTOCRATS, POPULISTS, withNeutrals, wonBy } from './table.ts';

const begin = (seats, seed, options) =>
  startMatch(republic, { seats, seed, options: { designedStatesmen: false, ...options } });

describe('naming the Neutrals', () => {
  /** Each Neutral's one senator carries its totals of Military and Influence. */
  function named(players, totals) {
    const ids = ['fabius', 'julius', 'claudius', 'manlius'];
    const senators = Object.fromEntries(totals.map(([military, influence], at) => [ids[at], { military, influence }]));
    const factions = [['cornelius'], ...ids.map((id) => [id])];
    const { state } = withNeutrals({
      phase: 'forum',
      steps: [],
      players,
      factions,
      senators,
      charts: Array(5).fill(null),
    });
    const undealt = ['junius', 'tribune', 'aelius', 'furius'];
    const events = [];
    seatNeutrals({ state, board: state.board, dice: seededDice(1), events, scheduled: [] }, undealt);
    return { board: state.board, undealt, events };
  }

  test('4.01.2: worked case 1', () => {
    const { board, undealt } = named(1, [
      [6, 10],
      [8, 6],
      [11, 9],
      [7, 13],
    ]);
    expect(board.neutrals.charts).toEqual([null, 'populists', 'conservatives', 'imperials', 'plutocrats']);
    expect(range(5).map((seat) => senatorsOf(board, seat).length)).toEqual([1, 2, 3, 1, 1]);
    expect(undealt).toEqual(['tribune']);
  });

  test('4.01.2: with two Players there are no Populists, and the Imperials are named first', () => {
    const { board } = named(2, [
      [20, 20],
      [8, 6],
      [11, 15],
      [7, 13],
    ]);
    expect(board.neutrals.charts).toEqual([null, null, 'conservatives', 'imperials', 'plutocrats']);
  });

  test('4.01.3: a tie goes to the higher of two dice', () => {
    const { board, events } = named(1, [
      [6, 10],
      [11, 6],
      [11, 9],
      [7, 13],
    ]);
    const [{ rolls }] = events
      .filter(({ type }) => type === 'dice-off')
      .filter(({ rolls }) => rolls[0].total !== rolls[1].total);
    expect(rolls.map(({ party }) => party)).toEqual([2, 3]);
    expect(board.neutrals.charts.indexOf('imperials')).toBe(rolls[0].total > rolls[1].total ? 2 : 3);
  });
});

describe.each([1, 2])('a new game with %i seats', (seats) => {
  test.each(ADVANCED_RULES)('4.01.1: it refuses %s, and says why', (rule) => {
    const advanced = rule === 'rebel-governors' ? ['provincial-wars', rule] : [rule];
    expect(() => begin(seats, 1, { advanced })).toThrow(
      new RegExp(`allow no advanced rule, as the Neutrals' charts do not cover them.*"${rule}"`),
    );
  });

  test('4.02, 4.02.1: it has five factions, of which only the Players have seats', () => {
    const match = begin(seats, 1);
    expect([match.seats, match.view(0).board.seats]).toEqual([seats, 5]);
    expect(() => match.view(seats)).toThrow(`The seats are 0 to ${seats - 1}`);
  });

  test('only the Players design a statesman', () => {
    const match = begin(seats, 1, { designedStatesmen: true });
    expect(match.awaited).toEqual(range(seats));
    while (match.view(0).steps.at(-1).type === 'design') {
      const [seat] = match.awaited;
      match.act(seat, match.decisions(seat)[0].fallback);
    }
    expect(match.save().state.factions.map(({ design }) => design !== null)).toEqual(
      range(5).map((seat) => seat < seats),
    );
  });

  test('4.02.2: the factions are ranked by their votes from the start', () => {
    const match = begin(seats, 2);
    const { factions } = match.opening.find(({ type }) => type === 'ranked');
    expect(match.view(0).board.neutrals.ranks).toEqual(factions.map(({ seat }) => seat));
    expect(factions).toEqual(factions.toSorted((a, b) => b.votes - a.votes));
    expect(factions).toHaveLength(5);
  });

  test.each(range(4))('4.01.2: the greatest Plutocrat is the first Rome Consul (deal %i)', (seed) => {
    const { board } = begin(seats, seed).view(0);
    const plutocrats = senatorsOf(board, board.neutrals.charts.indexOf('plutocrats'));
    const consul = plutocrats.find(({ office }) => office === 'rome-consul');
    expect(consul.priorConsul).toBe(true);
    expect(consul.influence - 5).toBe(Math.max(...plutocrats.map(({ family }) => FAMILIES[family].influence)));
  });

  test.each(range(4))(
    '4.01.4: each faction is dealt three cards, and a Neutral plays its statesmen (deal %i)',
    (seed) => {
      const match = begin(seats, seed);
      const dealt = match.opening.filter(({ cause, cards }) => cause === 'dealt' && cards);
      expect(dealt.map(({ cards }) => cards.length)).toEqual([3, 3, 3, 3, 3]);
      while (match.view(0).board.phase === 'setup') {
        const [seat] = match.awaited;
        match.act(seat, match.decisions(seat)[0].fallback);
      }
      const { state } = match.save();
      const unplayed = range(5)
        .slice(seats)
        .flatMap((seat) => statesmenHeld(state, seat).filter((id) => canPlayStatesman(state.board, seat, id)));
      expect(unplayed).toEqual([]);
    },
  );
});

describe('setting up', () => {
  const setup = (step, given) =>
    withNeutrals({ phase: 'setup', steps: [{ type: 'setup', queue: [], provinces: [], ...step }], ...given });

  test.each([
    ['Military', IMPERIALS, { aelius: { military: 5 }, furius: { influence: 9 } }, 'aelius'],
    ['Influence', PLUTOCRATS, { aurelius: { influence: 5 }, sulpicius: { popularity: 9 } }, 'aurelius'],
    ['Influence', CONSERVATIVES, { junius: { influence: 5 } }, 'junius'],
    ['Influence and Popularity', POPULISTS, { plautius: { popularity: 4 }, papirius: { influence: 5 } }, 'plautius'],
  ])('4.01.3: the Faction Leader has the most %s in faction %i', (_, seat, senators, leader) => {
    const { board } = setup({ stage: 'leaders', queue: [seat] }, { senators });
    expect(senatorsOf(board, seat).find((one) => one.leader).id).toBe(leader);
  });

  test('4.01.4: statesmen are played before concessions', () => {
    const table = setup({ stage: 'plays' }, { hands: { [IMPERIALS]: ['mining', '2a', '1a', 'tribune'] } });
    expect(linesOf(table)).toEqual(['statesman', 'concession']);
    expect(table.state.factions[IMPERIALS].hand).toEqual(['1a', 'tribune']);
  });

  test('4.01.4: a concession goes to the senator with fewest, then with most Influence, then by dice', () => {
    const { board } = setup(
      { stage: 'plays' },
      {
        hands: { [IMPERIALS]: ['mining', 'harbor-fees', 'tax-farmer-1', 'tax-farmer-2'] },
        senators: { aelius: { influence: 3 } },
        dice: wonBy(1),
      },
    );
    expect(board.concessions.map(({ holder }) => holder)).toEqual(['julius', 'aelius', 'furius', 'julius']);
  });

  test('4.01: a dealt province goes to the senator with fewest votes, for the Dominant Player’s term', () => {
    const table = setup(
      { stage: 'governors', provinces: [{ seat: PLUTOCRATS, province: 'sicilia' }] },
      { provinces: ['sicilia'] },
    );
    expect([table.asked, table.view(PLAYER).faction]).toEqual([[{ seat: PLAYER, type: 'set-term' }], PLUTOCRATS]);
    expect(table.answer('set-term', { term: 2 }).board.provinces).toMatchObject([{ governor: 'sulpicius', term: 2 }]);
    expect(senatorsOf(table.board, PLUTOCRATS).map(votesOf)).toEqual([3, 3, 2]);
  });
});
