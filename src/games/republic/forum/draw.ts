import { familyReachesForum } from '../basics/arrivals.ts';
import { beginEra } from '../basics/eras.ts';
import { secretsOf } from '../basics/factions.ts';
import { plainRoll } from '../basics/rolls.ts';
import { cardOf } from '../cards/decks.ts';
import type { OtherId } from '../cards/ids.ts';
import { type Play, schedule, tell } from '../flow/play.ts';
import { trigger } from '../hooks/ask.ts';
import { placeLeader, placeWar } from '../wars/activation.ts';
import { placeBequest } from './bequests.ts';
import { randomEvent } from './random-events.ts';

const EVENT_ROLL = 7;

/** The compulsory part of an initiative [1.07.2]. */
export function rollForInitiative(play: Play, seat: number): void {
  if (plainRoll(play, 'initiative', 2).natural === EVENT_ROLL) randomEvent(play);
  else drawCard(play, seat);
}

/** [1.07.3] */
function drawCard(play: Play, seat: number): void {
  const top = play.state.drawPile.shift();
  if (!top) return;
  const card = cardOf(top.card);
  if (top.section) beginEra(play, top.section);
  tell(play, { type: 'card-drawn', seat, card: card.type === 'forum' ? card.id : null });

  if (card.type === 'faction') {
    secretsOf(play.state, seat).hand.push(card.id);
    tell(play, { type: 'cards-seen', seat, cards: [card.id], cause: 'drawn', audience: [seat] });
  } else if (card.kind === 'family') {
    familyReachesForum(play, card.id, 'drawn');
  } else if (card.kind === 'war') {
    placeWar(play, card.id);
    trigger(play, 'war-drawn', [], { war: card.id });
  } else if (card.kind === 'leader') {
    placeLeader(play, card.id);
  } else if (card.kind === 'other') {
    resolveOther(play, card.id);
  }
}

/** [1.07.37] */
function resolveOther(play: Play, id: OtherId): void {
  if (id === 'era-ends') {
    play.board.eraEnds = true;
  } else if (id === 'catilinarian-conspiracy') {
    play.board.discards.push(id);
    schedule(play, { type: 'conspiracy', stage: 'name' });
  } else {
    placeBequest(play, id);
  }
}
