import type { Option } from '../../../../kernel/decision.ts';
import { branches, choice, firstChoices } from '../../../../kernel/decision.ts';
import { isAmong } from '../../../../kernel/lists.ts';
import { attemptModifiers } from '../../common/assassination/attempt.ts';
import { canBeGranted, canHoldConcession } from '../../common/concessions.ts';
import { factionInfluence } from '../../common/ending.ts';
import { copiesHeld, layCard } from '../../common/hands.ts';
import { diceOff } from '../../common/rolls.ts';
import { judgeBlow } from '../../data/assassination.ts';
import type { CardId } from '../../data/cards/decks.ts';
import { cardOf } from '../../data/cards/decks.ts';
import type { ConcessionId, StatesmanId } from '../../data/cards/ids.ts';
import { CONCESSION_IDS, LAW_IDS, STATESMAN_IDS } from '../../data/cards/ids.ts';
import { STATESMEN } from '../../data/cards/statesmen.ts';
import type { Play } from '../../engine/play.ts';
import { act } from '../../engine/procedure.ts';
import type { Answers } from '../../model/actions.ts';
import type { Board } from '../../model/board.ts';
import { rivalsOf, secretsOf } from '../../model/factions.ts';
import { total } from '../../model/modifiers.ts';
import type { SenatorId } from '../../model/parts.ts';
import { enclosing } from '../../model/scene.ts';
import type { Aligned } from '../../model/senator.ts';
import { getSenator, idsOf, senatorsOf } from '../../model/senators.ts';
import type { State } from '../../model/state.ts';
import { influencePeddling } from '../../phases/revolution/peddling.ts';
import { playFromHand } from '../../phases/revolution/play-cards.ts';
import { barredFromPlay, printedStatesman } from '../../phases/revolution/statesmen.ts';
import { attemptOn, blowOf } from '../../phases/senate/assassination.ts';
import { enactLaw, isPlayable, lawOption } from '../../phases/senate/laws.ts';
import type { Rulings } from './faction.ts';
import { concessionaire, follow, foremost, holds } from './faction.ts';

function holdersOf(board: Board, seat: number, concession: ConcessionId): Aligned[] {
  return canBeGranted(board, concession) ? senatorsOf(board, seat).filter((one) => canHoldConcession(board, one)) : [];
}

export function canPlayStatesman(board: Board, seat: number, statesman: StatesmanId): boolean {
  return barredFromPlay(board, seat, printedStatesman(statesman)) === null;
}

/** By number, and then by letter. */
export const STATESMEN_IN_ORDER = STATESMAN_IDS.toSorted(
  (a, b) => STATESMEN[a].family - STATESMEN[b].family || a.localeCompare(b, 'en'),
);

export function statesmenHeld(state: State, seat: number): StatesmanId[] {
  return STATESMEN_IN_ORDER.filter((id) => holds(state, seat, id));
}

export function intrigueHeld(state: State, seat: number): CardId[] {
  return secretsOf(state, seat).hand.filter((card) => cardOf(card).kind === 'intrigue');
}

function nextConcession(play: Play, seat: number): { card: ConcessionId; senator: SenatorId } | null {
  for (const card of secretsOf(play.state, seat).hand) {
    if (!isAmong(CONCESSION_IDS, card) || holdersOf(play.board, seat, card).length === 0) continue;
    follow(play, seat, 'concession');
    return { card, senator: concessionaire(play, holdersOf(play.board, seat, card))?.id ?? '' };
  }
  return null;
}

/** Against the faction with most Intrigue cards, and then with most Influence [4.07.5]. */
function peddleInfluence(play: Play, seat: number): boolean {
  const { board, state } = play;
  const rivals = rivalsOf(board, seat).filter((rival) => intrigueHeld(state, rival).length > 0);
  if (rivals.length === 0) return false;
  const marks = foremost(
    rivals,
    (rival) => intrigueHeld(state, rival).length,
    (rival) => factionInfluence(board, rival),
  );
  follow(play, seat, 'peddling');
  influencePeddling.take(play, seat, { type: 'peddle', from: diceOff(play, 'tie', marks, (rival) => rival) }, 'any');
  return true;
}

/** Says whether there was a card to play. */
function playOne(play: Play, seat: number): boolean {
  const { board, state } = play;
  const concession = nextConcession(play, seat);
  if (concession) playFromHand(play, seat, concession.card, concession.senator);
  if (concession) return true;
  const law = secretsOf(state, seat).hand.find((card) => isAmong(LAW_IDS, card) && isPlayable(board, card));
  if (isAmong(LAW_IDS, law)) {
    follow(play, seat, 'law');
    layCard(play, seat, law);
    enactLaw(play, seat, law, false);
    return true;
  }
  return board.phase !== 'revolution' && holds(state, seat, 'influence-peddling') && peddleInfluence(play, seat);
}

/** The cards that a Neutral plays the moment that it can. It is asked after every change [4.04.1]. */
export function playNeutralCards(play: Play): void {
  const { board } = play;
  if (board.phase === 'setup') return;
  for (let seat = board.players; seat < board.seats; seat++) while (playOne(play, seat));
}

export const CARD_RULINGS: Rulings = {
  // [4.01.4, 4.06.1]
  'play-card'(play, seat) {
    const card = statesmenHeld(play.state, seat).find((id) => canPlayStatesman(play.board, seat, id));
    if (card) follow(play, seat, 'statesman');
    return card ? { card } : (nextConcession(play, seat) ?? { card: null });
  },
  // With two dice an assassin can be caught and still kill, and then they may yet save him [4.07.4].
  'play-bodyguards'(play, seat) {
    const { board, state } = play;
    const step = enclosing(state, 'assassination');
    const attempt = attemptOn(board, getSenator(board, step.assassin), getSenator(board, step.target), step.assassins);
    const { caught, killed } = judgeBlow(attempt.rule, blowOf(step), total(attemptModifiers(attempt, 0)));
    const cards = caught && !killed ? 0 : copiesHeld(state, seat, 'secret-bodyguard');
    if (cards > 0) follow(play, seat, 'secret-bodyguard');
    return { cards };
  },
  'pay-graft'({ board, state }) {
    const { senator, price } = enclosing(state, 'graft');
    return { pay: getSenator(board, senator).talents >= price };
  },
};

/** A Player need not wait for the phase of a concession or a law [4.04.1]. */
export const layCardNow = act('lay-card', {
  windows: ['any', 'spoils'],
  form(state, seat) {
    const { board } = state;
    if (!board.neutrals) return null;
    const options = secretsOf(state, seat).hand.flatMap((card): Option[] => {
      if (isAmong(LAW_IDS, card)) return isPlayable(board, card) ? [lawOption(board, card)] : [];
      const holders = isAmong(CONCESSION_IDS, card) ? idsOf(holdersOf(board, seat, card)) : [];
      return holders.length > 0 ? [{ value: card, fields: [choice('senator', holders)] }] : [];
    });
    const fields = [branches('card', options)];
    return options.length > 0 ? { fields, fallback: firstChoices<Answers['lay-card']>(fields) } : null;
  },
  take(play, seat, { card, senator, repeal = false }) {
    playFromHand(play, seat, card, senator);
    if (isAmong(LAW_IDS, card)) enactLaw(play, seat, card, repeal);
  },
});
