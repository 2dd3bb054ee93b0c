import { expect, test } from 'vitest';
// biome-ignore format: a list to scan
import {
  afterConsuls, asks, attempt, CARD, call, carry, charge, choices, declare, dispatch, levy, move, murder, otherBusiness,
  passAll, posting, prosecutions,
} from '../../phases/senate/sitting.ts';
import { position } from '../../position.ts';
// biome-ignore format: a list to scan
import {
  ADJOURN, atWar, cancel, give, lapsesOf, levyTabled, MISS, ordersOf, queue, SEND, stancesOf, tabled,
} from './support.ts';

/** One legion is being voted on, and the chair has queued these to follow. */
const queued = (motions, given) => queue(move(atWar({ reserve: { legions: 4 }, ...given }), levy()), 0, ...motions);
const pass = (table) => declare(call(table), 'yes', 'yes', 'yes');
const CAMPAIGN = [levy(5), SEND, ADJOURN];

test('a queue raises legions, sends them and adjourns, with the chair away', () => {
  const table = pass(queued(CAMPAIGN));
  expect(table.asked).toEqual(asks(1, 'vote'));
  declare(table, 'yes', 'no', 'no', 'yes');
  expect(tabled(table)).toEqual(['raise', 'raise', 'troops']);
  expect(stancesOf(table, 0)).toEqual(['yes', 'yes', 'yes']);
  expect(table.board.commands).toMatchObject([{ commander: 'julius', force: { legions: 10 } }]);
  expect([table.halted, ordersOf(table, 0), lapsesOf(table, 0)]).toEqual([true, [], []]);
});

test('its form counts on the motion on the floor and on those queued', () => {
  const table = queued([levy(2)]).act(0, 'begin-order', { kind: 'motion' });
  const chosen = { business: 'troops', move: 'dispatch', commander: 'julius', target: 'gallic-1' };
  expect(choices(table, 0, 'give-order', 'legions', chosen)).toEqual([1, 7]);
});

test('when the levy fails, the rest lapses and the chair is asked', () => {
  const table = declare(pass(queued(CAMPAIGN)), 'no', 'abstain');
  expect(table.asked).toEqual(asks(0, 'propose'));
  expect(lapsesOf(table, 0)).toEqual(['mishap', 'not-allowed']);
});

test('a dagger keeps it from adjourning, and a death lapses the motion that names the man', () => {
  const struck = attempt(queued([ADJOURN]), 'fulvius', 'julius', ...MISS);
  expect(lapsesOf(struck, 0)).toEqual(['mishap']);
  const table = murder(queued([levy(5), SEND]), 'fulvius', 'julius').act(0, 'begin-order', { kind: 'motion' });
  expect(lapsesOf(table, 0)).toEqual(['subject-changed']);
  expect(choices(table, 0, 'give-order', 'business')).toContain('adjourn');
});

test('a motion can be cancelled, and given again it goes to the back', () => {
  const table = pass(cancel(queued(CAMPAIGN), 0));
  expect([tabled(table), lapsesOf(table, 0)]).toEqual([['raise'], ['not-allowed', 'mishap']]);
  const legions = ordersOf(queued([levy(2), levy(3), levy(2)]), 0).map(({ proposal }) => proposal.legions);
  expect(legions).toEqual([3, 2]);
});

test('given when he has the floor, it waits for him to make its first motion', () => {
  const table = queue(otherBusiness(), 0, levy(2), ADJOURN);
  expect(table.decision(0, 'propose').fallback).toEqual({ type: 'propose', ...levy(2) });
  expect(declare(move(table, levy(2)), 'yes', 'yes').halted).toBe(true);
});

test('in reserve each step is only his fallback, passing over what can no longer be moved', () => {
  const table = queued([levy(5), SEND, levy(2)].map((motion) => ({ ...motion, reserve: true })));
  pass(cancel(table, 0));
  expect(table.decision(0, 'propose').fallback).toEqual({ type: 'propose', ...levy(2) });
  expect(lapsesOf(move(table, levy(2)), 0)).toEqual(['not-allowed']);
  expect(call(table).decision(0, 'vote')).toMatchObject({ required: true, fallback: { stance: 'yes' } });
});

test('a vetoed motion is not moved again, and its order casts no vote on the next', () => {
  const table = pass(queued([levy(5)], { hands: { 1: ['tribune'] } })).act(1, 'veto', { with: 'tribune' });
  expect(passAll(table).asked).toEqual(asks(0, 'propose'));
  expect(move(table, levy(4)).asked).toEqual(asks(0, 'call-factions'));
});

test('it leaves alone a Tribune’s motion opened over its own, and then goes on', () => {
  const march = dispatch('cornelius', 'gallic-1', { legions: 10 });
  const given = { reserve: { legions: 10 }, senators: { julius: { office: null } }, hands: { 1: ['tribune'] } };
  const table = queued([march, ADJOURN], given);
  declare(call(table), 'yes', 'yes');
  table.act(1, 'set-stops', { stops: ['tabled'] });
  declare(table, 'yes').act(1, 'tribune', { ...CARD, suspend: true });
  expect(move(table, levy(2)).asked).toEqual(asks(0, 'call-factions'));
  expect(pass(table).asked).toEqual(asks(1, 'pass'));
  declare(table, 'yes', 'yes');
  expect([table.halted, lapsesOf(table, 0)]).toEqual([true, []]);
});

test('an order for that vote outranks the vote that the queue would cast', () => {
  const table = pass(queued([levy(5)], { stops: { 1: ['tabled'] } }));
  give(table, 0, 'vote', { faction: null, ifSo: 'no', ifNot: 'no' });
  expect(stancesOf(passAll(table), 0)).toEqual(['yes', 'no']);
});

test('vacant provinces come first, whatever their place in it', () => {
  const table = move(afterConsuls({ provinces: ['sicilia'] }), { business: 'censor', nominee: 'fulvius' });
  pass(queue(table, 0, levy(), posting('sicilia', 'manlius'))).skipTo('vote');
  expect(tabled(table)).toEqual(['censor', 'governors']);
});

test('a nominee for Censor can queue a charge, and the accused is called first', () => {
  const table = afterConsuls({ senators: { claudius: { major: true } } });
  move(table, { business: 'censor', nominee: 'fulvius' });
  pass(queue(table, 2, charge('claudius'), { business: 'end-prosecutions' }));
  expect(passAll(table).asked).toEqual(asks(1, 'appeal'));
  expect(declare(table, 'no', 'no').board.senate.agenda).not.toBe('adjourned');
  expect(stancesOf(table, 2)).toEqual(['yes', 'yes']);
});

test('a slate can be left during the Forum, and a second lapses once the first is elected', () => {
  const slate = (...nominees) => ({ business: 'consuls', nominees });
  const table = position({
    phase: 'forum',
    steps: [{ type: 'initiative', stage: 'leader', seat: 0 }],
    goOn: true,
    senators: { cornelius: { office: 'rome-consul' } },
    dice: [6, 6, 6],
  });
  queue(table, 0, slate('fabius', 'julius'), slate('fabius', 'furius')).answer('name-leader', { senator: 'cornelius' });
  expect(table.asked).toEqual(asks(1, 'vote'));
  expect(lapsesOf(declare(table, 'yes', 'yes'), 0)).toEqual(['too-late']);
});

test('it does nothing for a faction that does not preside, and ends with the Senate', () => {
  const table = queue(prosecutions(), 1, levy()).skipTo();
  expect([tabled(table), lapsesOf(table, 1)]).toEqual([[], ['too-late']]);
});

test('a Consul for Life’s queue is followed, and he is asked for the others’ votes', () => {
  const ruledBy = (senator) => ({ board: { consulForLife: { senator, contenders: [] } } });
  const table = pass(queue(levyTabled(ruledBy('cornelius')), 0, levy(2)));
  expect([tabled(table), table.asked, table.view(0).faction]).toEqual([['raise', 'raise'], asks(0, 'vote'), 1]);

  const ruled = carry(queue(otherBusiness(ruledBy('fulvius')), 0, levy(2)), levy());
  expect(ruled.asked).toEqual(asks(2, 'propose'));
  expect(ruled.decision(2, 'propose').fallback.business).toBe('adjourn');
});
