import { expect, test } from 'vitest';
import { ADVANCED_RULES } from '../../../../src/games/republic/data/advanced-rules.ts';
import { republic } from '../../../../src/games/republic/game.ts';
import { seededDice } from '../../../../src/kernel/dice.ts';
import { startMatch } from '../../../../src/kernel/match.ts';
// biome-ignore format: a list to scan
import {
  asks, CARD, call, charge, declare, landBill, levy, move, otherBusiness, passAll, prosecutions, voteThrough,
} from '../../phases/senate/sitting.ts';
import { ADJOURN, atWar, FOLLOW, give, levyTabled, queue, sharing, tabled } from './support.ts';

const standIn = republic.standIn(seededDice(1));

/** What is played for the first seat that is awaited. It is also offered the acts that the seat has. */
function choiceAt(table) {
  const [{ seat, type }] = table.asked;
  const decisions = [type, 'veto', 'tribune', 'assassinate'].flatMap((one) => table.decision(seat, one) ?? []);
  return standIn.choose(table.view(seat), decisions);
}

test('an absent chair raises legions, sends them to the war, and grants himself nothing', () => {
  const table = atWar({ reserve: { legions: 4 }, concessions: { mining: null }, board: { treasury: 200 } });
  while (!table.halted) {
    const { type, ...answer } = choiceAt(table);
    table.answer(type, answer);
  }
  expect(tabled(table)).toEqual(['raise', 'troops']);
  expect(table.board.commands).toMatchObject([{ target: 'gallic-1' }]);
});

test('his orders come before that duty', () => {
  expect(choiceAt(queue(atWar(), 0, { ...ADJOURN, reserve: true }))).toEqual({ type: 'propose', ...ADJOURN });
  const against = give(levyTabled(), 0, 'vote', { faction: null, ifSo: 'no', ifNot: 'no', reserve: true });
  expect(choiceAt(call(against)).stance).toBe('no');
  const following = give(levyTabled(), 1, 'vote', { ...FOLLOW, reserve: true });
  expect(choiceAt(declare(call(following), 'yes')).stance).toBe('yes');
});

test('it votes for his own motion and abstains on another’s, with no veto and no vote bought', () => {
  const table = call(levyTabled({ hands: { 1: ['tribune'] }, senators: { julius: { talents: 50 } } }));
  expect(choiceAt(table)).toEqual({ type: 'vote', stance: 'yes' });
  expect(choiceAt(declare(table, 'yes'))).toEqual({ type: 'vote', stance: 'abstain' });
});

test.each([
  ['a Land Bill, where silence costs Popularity', () => move(otherBusiness(), landBill(1)), 'yes'],
  [
    'a charge against his senator',
    () => move(prosecutions({ senators: { claudius: { major: true } } }), charge('claudius')),
    'no',
  ],
  [
    'a rival’s bid to be Consul for Life',
    () =>
      move(otherBusiness({ senators: { fabius: { influence: 21 } } }), {
        business: 'consul-for-life',
        nominee: 'fabius',
      }),
    'no',
  ],
])('it does not abstain on %s', (_, tabling, stance) => {
  const table = passAll(call(tabling(), 1, 0, 2)).skipTo('vote');
  expect(choiceAt(table)).toEqual({ type: 'vote', stance });
});

test('it moves nothing for his Tribune, and does nothing when nothing is required', () => {
  const table = atWar({ hands: { 1: ['tribune'] } });
  expect(standIn.choose(table.view(1), [table.decision(1, 'tribune'), table.decision(1, 'assassinate')])).toBeNull();
  expect(choiceAt(table.act(1, 'tribune', CARD))).toEqual({ type: 'propose', business: 'withdraw' });
});

test('it gives up the chair rather than his Influence', () => {
  const table = voteThrough(move(otherBusiness(), levy()), 'yes', 'no', 'no');
  expect(choiceAt(table)).toEqual({ type: 'unanimous-defeat', stepDown: true });
});

test('it does not pay an Open Bodyguard', () => {
  const table = sharing({ senators: { fabius: { talents: 5, openBodyguard: true } } }).skipTo('pay-bodyguard');
  expect(table.asked).toEqual(asks(0, 'pay-bodyguard'));
  expect(choiceAt(table)).toEqual({ type: 'pay-bodyguard', pay: false });
});

const SPENDING = ['bribed', 'card-played', 'statesman-played', 'tribune-used', 'persuasion-began'];
const OPTIONAL_COSTS = ['votes', 'auction', 'knight', 'games', 'gift', 'contribution', 'open-bodyguard', 'ransom'];

test.each([
  [5, 'early', []],
  [4, 'middle', []],
  [6, 'early', ADVANCED_RULES],
  [2, 'early', []],
])(
  'alone at %i seats, %s, %j, it gets Rome past turn 2 and spends nothing',
  { timeout: 60_000 },
  (seats, scenario, advanced) => {
    const match = startMatch(republic, { seats, seed: 1, options: { scenario, advanced } });
    const events = [];
    for (let actions = 0; !match.outcome && actions < 10_000; actions++) {
      const [seat] = match.awaited;
      const decisions = match.decisions(seat);
      const action = standIn.choose(match.view(seat), decisions);
      expect(decisions.find(({ type }) => type === action.type).required).toBe(true);
      events.push(...match.act(seat, action));
    }
    expect(match.outcome).not.toBeNull();
    expect(match.view(null).board.turn).toBeGreaterThan(2);
    // Neutrals spend by their charts.
    const spends = ({ type, cause }) => SPENDING.includes(type) || (type === 'paid' && OPTIONAL_COSTS.includes(cause));
    if (seats > 2) expect(events.filter(spends)).toEqual([]);
  },
);
