import { describe, expect, test } from 'vitest';
import { asks, call, declare, grant, otherBusiness } from '../../phases/senate/sitting.ts';
import { FOLLOW, give, HABIT, lapsesOf, levyTabled, queue, STAB_GENERAL, VETO_LEVIES } from '../orders/support.ts';
import {
  beforeRedistribution,
  beforeTrading,
  card,
  nomination,
  openWindow,
  pledge,
  statuses,
  strike,
  talents,
  term,
  vote,
} from './support.ts';

const isAsked = (table, seat) => table.asked.some((one) => one.seat === seat);
const firstTerm = (table) => table.state.privateDeals[0].terms[0];

describe('a private debt of talents', () => {
  function due(debt = term(0, 1, talents(5))) {
    const table = give(beforeRedistribution({ treasuries: { 0: 9 } }), 0, 'income', HABIT);
    return openWindow(strike(table, false, debt));
  }

  test('keeps his income order waiting until he has paid it all', () => {
    const table = due();
    expect(isAsked(table.act(0, 'give', { to: 1, from: 'faction', talents: 2 }), 0)).toBe(true);
    table.act(0, 'give', { to: 1, from: 'faction', talents: 3 });
    expect([isAsked(table, 0), statuses(table), table.state.factions[0].treasury]).toEqual([false, ['kept'], 3]);
  });

  test('does not hold up the order of the one it is owed to', () => {
    expect(isAsked(due(term(1, 0, talents(5))), 0)).toBe(false);
  });

  test('has him asked again when he is given the means after he has finished', () => {
    const table = due();
    table.act(0, 'redistribute', table.decision(0, 'redistribute').fallback);
    table
      .act(0, 'give', { to: 2, from: 'cornelius', talents: 1 })
      .act(2, 'give', { to: 0, from: 'faction', talents: 1 });
    expect(isAsked(table, 0)).toBe(true);
  });
});

describe('a private debt of a card', () => {
  function due(hands, stops = { 0: [] }) {
    return openWindow(strike(beforeTrading({ hands, stops }), false, term(0, 1, card('tribune'))));
  }
  const TRIBUNE = { tribune: 1 };

  test('has him asked, whatever his stops', () => {
    const table = due({ 0: ['tribune'] });
    expect(table.asked).toEqual(asks(0, 'finish-trading'));
    table.act(0, 'offer-cards', { to: 1, cards: TRIBUNE }).act(1, 'answer-offer', { accept: true, cards: {} });
    expect(statuses(table)).toEqual(['kept']);
  });

  test('has him asked once he is given his first card', () => {
    const table = due({ 2: ['tribune'] }).act(2, 'offer-cards', { to: 0, cards: TRIBUNE });
    expect(table.act(0, 'answer-offer', { accept: true, cards: {} }).decision(0, 'offer-cards')).toBeDefined();
  });

  test('waits a year if the card reaches him after he has finished', () => {
    const table = due({ 0: ['assassin'], 2: ['tribune'] }).act(0, 'finish-trading');
    table.act(2, 'offer-cards', { to: 0, cards: TRIBUNE }).act(0, 'answer-offer', { accept: true, cards: {} });
    expect(firstTerm(table)).toMatchObject({ status: 'open', due: false });
  });

  test.each([
    ['he began', 0, 1, TRIBUNE, { assassin: 1 }],
    ['the other side began', 1, 0, { assassin: 1 }, TRIBUNE],
  ])('waits a year if he held it out in a swap that %s, and that fell through', (_, from, to, cards, back) => {
    const table = due({ 0: ['tribune'], 1: ['assassin'] }).act(from, 'offer-cards', { to, cards });
    table.act(to, 'answer-offer', { accept: true, cards: back }).act(from, 'answer-offer', { accept: false });
    expect(firstTerm(table)).toMatchObject({ status: 'open', due: false });
  });
});

describe('a private promise about the Senate', () => {
  test.each([
    ['yes', false],
    ['no', true],
  ])('of a %s has him asked only if his vote order would break it', (stance, asked) => {
    const table = strike(give(levyTabled(), 1, 'vote', FOLLOW), false, term(1, 0, vote(stance)));
    expect(isAsked(declare(call(table), 'yes'), 1)).toBe(asked);
  });

  test.each([
    ['yes', true],
    ['no', false],
  ])('of a %s takes back an early vote only if that would break it', (stance, asked) => {
    const table = strike(levyTabled().act(1, 'vote', { stance: 'no' }), false, term(1, 0, vote(stance)));
    expect(isAsked(declare(call(table), 'yes'), 1)).toBe(asked);
  });

  test.each([
    ['claudius', 2],
    ['fabius', 1],
  ])('of a concession holds back a queued grant to anybody else (%s)', (nominee, motions) => {
    const table = levyTabled({ concessions: { mining: null } });
    strike(table, false, term(0, 1, nomination('concessions', 'claudius')));
    declare(call(queue(table, 0, grant('mining', nominee))), 'yes', 'yes', 'yes');
    expect(table.told('tabled')).toHaveLength(motions);
  });

  test.each([
    ['veto', 'tribune', VETO_LEVIES, vote('yes'), ['promised']],
    ['veto', 'tribune', VETO_LEVIES, vote('no'), []],
    ['dagger', 'assassination', STAB_GENERAL, pledge('spare'), ['promised']],
    ['dagger', 'assassination', STAB_GENERAL, pledge('stay-loyal'), []],
  ])('ends a %s readied before it only if the two clash', (_, kind, terms, promise, lapses) => {
    const table = give(otherBusiness({ hands: { 2: ['tribune'] } }), 2, kind, terms);
    expect(lapsesOf(strike(table, false, term(2, 1, promise)), 2)).toEqual(lapses);
  });
});
