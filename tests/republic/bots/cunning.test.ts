import { describe, expect, test } from 'vitest';
import { cunning } from '../../../src/games/republic/bots/cunning.ts';
import { steady } from '../../../src/games/republic/bots/steady.ts';
import { republic } from '../../../src/games/republic/game.ts';
import { seededDice } from '../../../src/kernel/dice.ts';
import { startMatch } from '../../../src/kernel/match.ts';
import { offer, reply, strike, talents, term, vote } from '../modules/deals/support.ts';
import { declarations } from '../phases/revolution/rising.ts';
import { call, declare, landBill, levy, move, murder, otherBusiness } from '../phases/senate/sitting.ts';
import { position } from '../position.ts';
import { counselOf, pileOf } from './table.ts';

test('a seed repeats a turn in which it makes a pact, looks ahead and explains every act', () => {
  const play = () => {
    const match = startMatch(republic, { seats: 3, seed: 2 });
    const bots = [cunning, steady, steady].map((bot, seat) => bot(seededDice(seat)));
    const [reasons, events] = [[], []];
    while (match.view(null).board.turn < 2) {
      const [seat] = [...match.invited, ...match.awaited];
      const { action, reason } = bots[seat].counsel(match.view(seat), match.decisions(seat));
      reasons.push(reason);
      events.push(...match.act(seat, action));
    }
    return { reasons, events };
  };
  const first = play();
  expect(first.events.map(({ type }) => type)).toContain('deal-struck');
  expect(first.reasons.some((reason) => reason.includes('Looking ahead'))).toBe(true);
  expect(first.reasons.filter((reason) => !/^[A-Z][^\n]+\.$/.test(reason))).toEqual([]);
  expect(play()).toEqual(first);
});

describe('its pacts', () => {
  /** Seat 1's initiative is ending. Cornelius, of seat 0, will have the chair. */
  const inTheForum = (senators, seat = 1) =>
    position({
      phase: 'forum',
      steps: [{ type: 'initiative', stage: 'leader', seat }],
      senators: { ...senators, cornelius: { office: 'rome-consul', ...senators?.cornelius } },
      treasuries: { 1: 30 },
      drawPile: pileOf(30),
    });

  function bargain(table, seat) {
    for (;;) {
      const { type, ...answer } = counselOf(cunning, table, seat).action;
      if (type === 'name-leader') return table.told('deal-offered').map(({ parties, terms }) => ({ parties, terms }));
      table.act(seat, type, answer);
    }
  }

  test('it buys a nomination from the chair at a price that steady takes', () => {
    const table = inTheForum();
    const [{ parties, terms }] = bargain(table, 1);
    expect([parties, terms.map(({ by, promise }) => [by, promise.kind])]).toEqual([
      [0, 1],
      [
        [0, 'nomination'],
        [1, 'vote'],
        [1, 'talents'],
      ],
    ]);
    expect(counselOf(steady, table, 0).action).toMatchObject({ type: 'answer-deal', answer: 'accept' });
  });

  test('in the chair it courts the weakest, then another if refused, and then lets the table be', () => {
    const table = inTheForum({ julius: { influence: 9 } }, 0);
    expect(bargain(table, 0).map(({ parties }) => parties)).toEqual([[0, 2]]);
    expect(bargain(reply(table, 2, 'decline'), 0).at(-1).parties).toEqual([0, 1]);
    expect(bargain(reply(table, 1, 'decline'), 0)).toHaveLength(2);
  });

  test('it has no pact with a chair who is near the consulship for life, and leagues with a third against him', () => {
    const [{ parties, terms }] = bargain(inTheForum({ cornelius: { influence: 27 } }), 1);
    expect(parties).toEqual([1, 2]);
    expect(terms[0].promise).toEqual({ kind: 'vote', stance: 'yes', business: 'prosecution', senator: 'cornelius' });
  });

  test.each([
    [5, 'no'],
    [30, 'yes'],
  ])('having promised a No in private to a faction with a man of %i Influence, it votes %s', (influence, stance) => {
    const given = { senators: { fabius: { influence } }, drawPile: pileOf(30) };
    const tabled = move(strike(otherBusiness(given), false, term(1, 0, vote('no'))), levy());
    // The others have carried it, so only its word and its opinion are left to go by.
    const table = declare(call(tabled, 0, 2, 1), 'yes', 'yes');
    expect(counselOf(cunning, table, 1, []).action).toEqual({ type: 'vote', stance });
    expect(counselOf(steady, table, 1).action).toEqual({ type: 'vote', stance: 'no' });
  });

  test.each([
    [5, 'accept'],
    [30, 'decline'],
  ])('offered a fair price for a vote by a faction with a man of %i Influence, it will %s', (influence, answer) => {
    const given = { senators: { fabius: { influence, talents: 6 }, julius: { influence: 9 } }, drawPile: pileOf(30) };
    const table = offer(otherBusiness(given), true, term(0, 1, talents(6)), term(1, 0, vote('yes')));
    expect(counselOf(cunning, table, 1).action.answer).toBe(answer);
  });
});

describe('its use of force', () => {
  const atTheLevy = (given) => call(move(otherBusiness({ drawPile: pileOf(4), ...given }), levy()), 1);
  const RACE = { fabius: { influence: 19 }, claudius: { influence: 12 }, manlius: { influence: 8 } };

  test('1.09.7: with Assassin cards it strikes at the favourite, unless it is the favourite itself', () => {
    const armed = (senators) => counselOf(cunning, atTheLevy({ senators, hands: { 1: ['assassin', 'assassin'] } }), 1);
    expect(armed(RACE).action).toMatchObject({ type: 'assassinate', target: 'fabius', cards: 2 });
    expect(armed({ ...RACE, julius: { influence: 15 } }).action.type).toBe('vote');
  });

  test('1.09.821: it spends its purse to stop an election for life', () => {
    const senators = { fabius: { influence: 21 }, claudius: { talents: 40 } };
    const table = call(move(otherBusiness({ senators }), { business: 'consul-for-life', nominee: 'fabius' }), 1);
    const { action, remark } = counselOf(cunning, table, 1);
    expect(action).toMatchObject({ stance: 'split', yes: [] });
    expect(action.bought.claudius).toBeGreaterThan(0);
    expect(remark).toBe('Fabius would rule for life, and that is the end of us all.');
  });

  test('1.11.3: it risks a revolt at odds that steady would not', () => {
    const victor = (legions) =>
      declarations({
        victors: [{ legions }],
        board: { era: 'late' },
        senators: {
          cornelius: { talents: 3 * legions, military: 6 },
          julius: { influence: 20 },
          claudius: { influence: 20 },
        },
        drawPile: pileOf(20),
      });
    const courses = (bot) => [9, 17].map((legions) => counselOf(bot, victor(legions), 0).action.course);
    expect([courses(steady), courses(cunning)]).toEqual([
      ['lay-down', 'lay-down'],
      ['lay-down', 'test'],
    ]);
  });
});

describe('a vote’s remark', () => {
  test.each([
    [{ board: { treasury: 200 } }, 'Rome needs the forces, and can pay for them.'],
    [
      { board: { treasury: 10, landBills: [3, 3, 3, 2, 2] }, reserve: { legions: 20, fleets: 20 } },
      'The treasury cannot bear it.',
    ],
  ])('gives the ground: %j', (given, remark) => {
    expect(counselOf(steady, call(move(otherBusiness(given), levy()), 1), 1)).toMatchObject({ remark, reason: remark });
  });

  test.each([
    [true, 'We gave our word on this.'],
    [false, 'Our faction stands to do better if this fails.'],
  ])('owns to a promise only if it is public (%s)', (open, remark) => {
    const table = call(move(strike(otherBusiness(), open, term(1, 0, vote('no'))), levy()), 1);
    expect(counselOf(steady, table, 1)).toMatchObject({ action: { stance: 'no' }, remark });
  });
});

test('1.09.62: steady weighs a veto on a Land Bill whose sponsor has been murdered', () => {
  const given = { senators: { claudius: { abilities: ['free-land-bill-veto'] } }, board: { unrest: 1 } };
  const table = murder(move(otherBusiness(given), landBill(1)), 'furius', 'fabius');
  expect(counselOf(steady, call(table, 1), 1).action.type).toBe('veto');
});
