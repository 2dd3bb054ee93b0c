import type { Past } from '../../../../kernel/amending.ts';
import type { Dice } from '../../../../kernel/dice.ts';
import { IllegalAction } from '../../../../kernel/errors.ts';
import { at, remove, sumOf } from '../../../../kernel/lists.ts';
import { cardNamed } from '../../common/arrivals.ts';
import type { RepublicTypes } from '../../engine/view.ts';
import type { Board } from '../../model/board.ts';
import type { Purse, RepublicEvent } from '../../model/events.ts';
import { secretsOf } from '../../model/factions.ts';
import type { State } from '../../model/state.ts';
import { boxTheRest, dealTheRest } from '../../modules/position/cards.ts';
import { emptyTable } from '../../phases/setup/opening.ts';
import { type Backstage, backstageOf } from './backstage.ts';
import { seatsRefunded, tribunesWithdrawn } from './refunds.ts';

// Format 1 kept only the board as each phase opened. The hands and Faction Treasuries follow from its events.

function followCards(state: State, event: RepublicEvent, before: RepublicEvent | undefined): void {
  const handOf = (seat: number) => secretsOf(state, seat).hand;
  if (event.type === 'cards-seen' && before?.type === 'cards-moved') {
    for (const card of event.cards) remove(handOf(before.from), card);
    handOf(before.to).push(...event.cards);
  } else if (event.type === 'cards-seen' && (event.cause === 'dealt' || event.cause === 'drawn')) {
    handOf(event.seat).push(...event.cards);
  } else if (event.type === 'card-played') remove(handOf(event.seat), event.card);
  else if (event.type === 'discarded') for (const card of event.cards) remove(handOf(event.seat), card);
  else if (event.type === 'law-returned' && !state.board.out.includes(event.seat)) handOf(event.seat).push(event.law);
  else if (event.type === 'concession-moved') for (const { hand } of state.factions) remove(hand, event.concession);
}

/** A Faction Treasury gains what its senators are seen to lose by sharing out, so their purses are followed too. */
function followTalents(state: State, purses: Map<Purse, number>, event: RepublicEvent): void {
  const book = (purse: Purse, talents: number) => {
    if (typeof purse === 'number') secretsOf(state, purse).treasury += talents;
    else purses.set(purse, (purses.get(purse) ?? 0) + talents);
  };
  if (event.type === 'paid' || event.type === 'bribed') book(event.from, -event.talents);
  if (event.type === 'paid') book(event.to, event.talents);
  if (event.type === 'faction-out') secretsOf(state, event.seat).treasury = 0;
  if (event.type !== 'redistributed') return;
  book(
    event.seat,
    sumOf(event.purses, ({ senator, talents }) => (purses.get(senator) ?? 0) - talents),
  );
  for (const { senator, talents } of event.purses) purses.set(senator, talents);
}

function noteGeneration({ generations }: State, id: string): void {
  generations[cardNamed(id)] = Math.max(generations[cardNamed(id)] ?? 0, Number(id.split('#')[1] ?? 1));
}

/** Private deals and standing orders are lost, and the pile is dealt afresh. */
export function recover({ events, actions, scenes }: Past<RepublicTypes>, present: State, dice: Dice): Backstage {
  if (events.some(({ type }) => type === 'revolt-prevailed')) {
    throw new IllegalAction(
      'Too little was kept of the rebel’s last campaign to go back to it. Choose an earlier phase.',
    );
  }
  const state = emptyTable(present.board.players, present.board.options);
  const withdrawals = tribunesWithdrawn(actions);
  let [phases, began, purses] = [0, 0, new Map<Purse, number>()];
  for (const [place, event] of events.entries()) {
    followCards(state, event, events[place - 1]);
    followTalents(state, purses, event);
    if (event.type === 'senator-joined' || event.type === 'died') noteGeneration(state, event.senator);
    if (event.type !== 'phase-began') continue;
    const board = at(scenes, phases++) as Board;
    const withdrawn = withdrawals.map((after) => after - began);
    for (const seat of seatsRefunded(state.board, events.slice(began, place), board, withdrawn))
      secretsOf(state, seat).hand.push('tribune');
    for (const { id } of board.senators) noteGeneration(state, id);
    [state.board, began, purses] = [board, place, new Map(board.senators.map(({ id, talents }) => [id, talents]))];
    state.steps = event.phase === 'setup' ? [] : [{ type: 'turn', stage: event.phase }];
  }
  for (const [seat, secrets] of state.factions.entries()) {
    if (!state.board.designs[seat])
      secrets.design = secretsOf(present, seat).design ?? present.board.designs[seat] ?? null;
  }
  // The pile had all the cards that were neither seen, nor held, nor left in the box.
  boxTheRest(state);
  const size = state.unused.length - present.unused.length;
  if (!state.board.eraEnds) dealTheRest(state, dice, [], size);
  return backstageOf(state);
}
