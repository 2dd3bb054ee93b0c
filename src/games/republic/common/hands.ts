import { type AllocationField, allocation } from '../../../kernel/decision.ts';
import { oneOf } from '../../../kernel/dice.ts';
import { countOf, distinct, remove, sumOf, times } from '../../../kernel/lists.ts';
import { ERAS } from '../data/cards/card.ts';
import { CARD_IDS, type CardId, DECKS } from '../data/cards/decks.ts';
import { SCENARIOS } from '../data/scenarios.ts';
import type { Play } from '../engine/play.ts';
import type { Amounts } from '../model/actions.ts';
import type { Cause } from '../model/causes.ts';
import { playing, secretsOf } from '../model/factions.ts';
import { tell } from '../model/scene.ts';
import type { State } from '../model/state.ts';

export function copiesHeld(state: State, seat: number, card: CardId): number {
  return countOf(secretsOf(state, seat).hand, (held) => held === card);
}

/** The seats that hold any card, which is public. */
export function seatsWithCards(state: State): number[] {
  return playing(state.board).filter((seat) => secretsOf(state, seat).hand.length > 0);
}

/** For a card that stays on the table. */
export function layCard(play: Play, seat: number, card: CardId): void {
  if (!remove(secretsOf(play.state, seat).hand, card)) throw new Error(`Seat ${seat} does not hold ${card}.`);
  tell(play, { type: 'card-played', seat, card });
}

export function playCard(play: Play, seat: number, card: CardId): void {
  layCard(play, seat, card);
  play.board.discards.push(card);
}

export function discard(play: Play, seat: number, cards: readonly CardId[]): void {
  if (cards.length === 0) return;
  tell(play, { type: 'discarded', seat, cards: [...cards] });
  for (const card of [...cards]) {
    remove(secretsOf(play.state, seat).hand, card);
    play.board.discards.push(card);
  }
}

/** Everyone sees how many move, and only the two hands see which. */
export function moveCards(play: Play, from: number, to: number, cards: readonly CardId[], cause: Cause): void {
  if (cards.length === 0) return;
  for (const card of cards) {
    remove(secretsOf(play.state, from).hand, card);
    secretsOf(play.state, to).hand.push(card);
  }
  tell(play, { type: 'cards-moved', from, to, count: cards.length, cause });
  tell(play, { type: 'cards-seen', seat: from, cards: [...cards], cause, audience: [from, to] });
}

export function moveRandomCard(play: Play, from: number, to: number, cause: Cause): void {
  moveCards(play, from, to, [oneOf(play.dice, secretsOf(play.state, from).hand)], cause);
}

/** A hand can hold several copies of a card, so a pick from it is a count of each. */
export function cardsField(hand: readonly CardId[], min: number): AllocationField {
  const shares = distinct(hand).map((card) => ({ to: card, max: countOf(hand, (held) => held === card) }));
  return allocation('cards', shares, min);
}

export function cardsIn(amounts: Amounts<CardId>): CardId[] {
  return Object.entries(amounts).flatMap(([card, copies]) => times(copies, () => card as CardId));
}

/** The next era's cards are among the last 13, and a war shuffled into the top six can lift them further. */
const NEAR_THE_BOTTOM = 20;

/** How many of each card each era's deck has. */
const COPIES = new Map(
  CARD_IDS.map((card) => [
    card,
    Object.fromEntries(ERAS.map((era) => [era, countOf(DECKS[era], ({ id }) => id === card)])),
  ]),
);

/** Whether anybody could hold the card, for all that the table knows. */
export function couldBeHeld({ board, drawPile }: State, card: CardId): boolean {
  const reached = ERAS.indexOf(board.era) + (drawPile.length < NEAR_THE_BOTTOM ? 1 : 0);
  const decks = SCENARIOS[board.options.scenario].mixed ? ERAS : ERAS.slice(0, reached + 1);
  const copies = sumOf(decks, (era) => COPIES.get(card)?.[era] ?? 0);
  return copies > countOf(board.discards, (id) => id === card) + countOf(board.leaders, ({ id }) => id === card);
}
