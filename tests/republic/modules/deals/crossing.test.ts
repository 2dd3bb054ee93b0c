import { describe, expect, test } from 'vitest';
import { republic } from '../../../../src/games/republic/game.ts';
import { resumeMatch } from '../../../../src/kernel/match.ts';
import { otherBusiness } from '../../phases/senate/sitting.ts';
import { offer, reply, talents, term } from './support.ts';

const edit = (table, seat, how) => table.act(seat, 'edit-deal', { edit: how });
const dealsIn = ({ state }) => [...state.board.deals, ...state.privateDeals];

describe.each([true, false])('with an offer that is public (%s)', (open) => {
  /** Seat 0 has made it, and begun to revise it. */
  const revising = () => reply(offer(otherBusiness(), open, term(0, 1, talents(5))), 0, 'counter');
  const countered = (table) => edit(reply(table, 1, 'counter'), 1, 'send');

  test.each([
    ['an acceptance', (table) => reply(table, 1, 'accept'), /accepted meanwhile, and is now a deal/],
    ['a refusal', (table) => reply(table, 1, 'decline'), /refused meanwhile/],
    ['a withdrawal', (table) => reply(table, 0, 'decline'), /withdrawn meanwhile/],
    ['another counter', countered, /changed meanwhile/],
    [
      'a counter that changes who sees it',
      (table) => edit(edit(reply(table, 1, 'counter'), 1, 'publicity'), 1, 'send'),
      /replaced meanwhile/,
    ],
    ['a counter that is then accepted', (table) => reply(countered(table), 0, 'accept'), /accepted meanwhile/],
  ])('a counter that crosses %s is refused with the reason, and its draft is kept', (_, cross, reason) => {
    const table = cross(revising());
    const before = dealsIn(table);
    expect(() => edit(table, 0, 'send')).toThrow(reason);
    expect(dealsIn(table)).toEqual(before);
    expect(table.view(0).own.drafting.terms).toHaveLength(1);
  });

  test.each([
    ['accept', /accepted meanwhile/],
    ['decline', /no longer open/],
  ])('a counter that had crossed an answer to %s in a save of format 1 is refused too', (answer, reason) => {
    const { state } = reply(revising(), 1, answer);
    delete state.factions[0].drafting.crossed;
    const match = resumeMatch(republic, { game: 'republic', format: 1, state });
    expect(() => match.act(0, { type: 'edit-deal', edit: 'send' })).toThrow(reason);
  });

  test('its writer can turn it on the new text, which it then replaces', () => {
    const table = countered(revising());
    expect(() => edit(table, 0, 'detach')).toThrow(/edit/);
    expect(dealsIn(edit(edit(table, 0, 'follow'), 0, 'send'))).toMatchObject([{ author: 0, revision: 3 }]);
  });

  test('he can make it a separate offer, which leaves the deal that was struck alone', () => {
    const table = reply(revising(), 1, 'accept');
    expect(() => edit(table, 0, 'follow')).toThrow(/edit/);
    expect(dealsIn(edit(edit(table, 0, 'detach'), 0, 'send'))).toMatchObject([{ signed: [0, 1] }, { signed: [0] }]);
  });

  test('an acceptance that crosses a counter signs nothing', () => {
    const table = revising();
    const { offer: read } = table.decision(1, 'answer-deal').fallback;
    edit(table, 0, 'send');
    expect(() => table.act(1, 'answer-deal', { offer: read, answer: 'accept' })).toThrow(/offer/);
  });

  test('a signature that does not yet strike the deal crosses nothing', () => {
    const table = reply(offer(otherBusiness(), open, term(0, 1, talents(5)), term(0, 2, talents(5))), 1, 'counter');
    expect(dealsIn(edit(reply(table, 2, 'accept'), 1, 'send'))).toMatchObject([{ revision: 2, signed: [1] }]);
  });
});
