import type { Barred, ChoiceField, Option } from '../../../../kernel/decision.ts';
import { branches, choice } from '../../../../kernel/decision.ts';
import { isAmong } from '../../../../kernel/lists.ts';
import { canBeGranted, canHoldConcession, moveConcession } from '../../common/concessions.ts';
import { layCard } from '../../common/hands.ts';
import type { CardId } from '../../data/cards/decks.ts';
import { CONCESSION_IDS, STATESMAN_IDS } from '../../data/cards/ids.ts';
import type { Play } from '../../engine/play.ts';
import { trigger } from '../../engine/play.ts';
import type { Procedure } from '../../engine/procedure.ts';
import { ask } from '../../engine/procedure.ts';
import { secretsOf } from '../../model/factions.ts';
import type { SenatorId } from '../../model/parts.ts';
import { getSenator, idsOf, senatorsOf } from '../../model/senators.ts';
import type { State } from '../../model/state.ts';
import { barredFromPlay, designedStatesman, playStatesman, printedStatesman } from './statesmen.ts';

function cardsToPlay(state: State, seat: number): ChoiceField {
  const { board } = state;
  const { hand, design } = secretsOf(state, seat);
  const options: Option[] = [{ value: null }];
  const barred: Barred[] = [];
  const list = (option: Option, reason: string | null) =>
    reason === null ? options.push(option) : barred.push({ value: option.value, reason });

  if (design)
    list({ value: 'designed' }, barredFromPlay(board, seat, { card: 'designed', number: design.number, design }));
  for (const card of hand) {
    if (isAmong(STATESMAN_IDS, card)) list({ value: card }, barredFromPlay(board, seat, printedStatesman(card)));
    if (!isAmong(CONCESSION_IDS, card)) continue;
    const holders = idsOf(senatorsOf(board, seat).filter((senator) => canHoldConcession(board, senator)));
    const unheld = holders.length === 0 ? 'No senator of yours can hold it.' : null;
    list(
      { value: card, fields: [choice('senator', holders)] },
      canBeGranted(board, card) ? unheld : 'It needs a Land Bill in force.',
    );
  }
  return barred.length > 0 ? { kind: 'choice', name: 'card', options, barred } : branches('card', options);
}

/** Everyone can see whether a faction has anything left to play, but not whether it can be played. */
function holdsAnything(state: State, seat: number): boolean {
  const { hand, design } = secretsOf(state, seat);
  return hand.length > 0 || design !== null;
}

/** A statesman, or a concession with the senator who is to hold it. */
export function playFromHand(play: Play, seat: number, card: CardId | 'designed', senator?: SenatorId): void {
  const secrets = secretsOf(play.state, seat);
  const { design } = secrets;
  if (card !== 'designed') {
    layCard(play, seat, card);
    if (isAmong(STATESMAN_IDS, card)) playStatesman(play, seat, printedStatesman(card));
    if (isAmong(CONCESSION_IDS, card) && senator) moveConcession(play, card, getSenator(play.board, senator), 'played');
  } else if (design) {
    secrets.design = null;
    play.board.designs[seat] = design;
    playStatesman(play, seat, designedStatesman(design, seat));
  }
}

/** Statesmen and concessions, at setup and in each Revolution Phase [1.11.1, 3.01.9]. */
export const playCards: Procedure<'play-cards'> = {
  stages: {
    play: ask('play-card', {
      unasked: (state, _, seat) =>
        secretsOf(state, seat).stops.includes('cards') || cardsToPlay(state, seat).options.length > 1
          ? null
          : { card: null },
      who: (state, { queue: [seat] }) => (seat !== undefined && holdsAnything(state, seat) ? seat : null),
      form: (state, _, seat) => ({ fields: [cardsToPlay(state, seat)], fallback: { card: null } }),
      answer(play, _, seat, { card, senator }) {
        if (card === null) return 'next';
        playFromHand(play, seat, card, senator);
        return 'again';
      },
    }),
    onward(play, { queue }) {
      const seat = queue.shift();
      if (seat !== undefined) trigger(play, 'cards-played', [], { seat });
      return queue.length > 0 ? 'play' : 'done';
    },
  },
};
