import type { EventOf, EventType, RepublicEvent } from '../model/events.ts';
import { ADVANCED } from './sentences/advanced.ts';
import { AMOUNTS } from './sentences/amounts.ts';
import { CARDS } from './sentences/cards.ts';
import { CHANCE } from './sentences/chance.ts';
import { DEALS } from './sentences/deals.ts';
import { FORUM } from './sentences/forum.ts';
import { NEUTRALS } from './sentences/neutrals.ts';
import { ORDERS } from './sentences/orders.ts';
import { Reading } from './sentences/reading.ts';
import { REVOLT } from './sentences/revolt.ts';
import { SENATE } from './sentences/senate.ts';
import { SENATORS } from './sentences/senators.ts';
import type { Sentence, Tellers } from './sentences/sentence.ts';
import { TIME } from './sentences/time.ts';
import { WARS } from './sentences/wars.ts';

export type { Sentence } from './sentences/sentence.ts';

const TELLERS: Tellers<EventType> = {
  ...TIME,
  ...CHANCE,
  ...AMOUNTS,
  ...SENATORS,
  ...CARDS,
  ...FORUM,
  ...WARS,
  ...SENATE,
  ...REVOLT,
  ...ADVANCED,
  ...NEUTRALS,
  ...DEALS,
  ...ORDERS,
};

/** A sentence, and the event that it began from. */
export type Told = Sentence & { readonly event: RepublicEvent };

function tell<Type extends EventType>(event: EventOf<Type>, reading: Reading): Sentence | null {
  return TELLERS[event.type](event, reading);
}

/**
 * The history of one action, from as many of its events as the reader may see. `earlier` are those of the action
 * before, where an assassin's dice may lie.
 */
export function sentencesOf(events: readonly RepublicEvent[], earlier: readonly RepublicEvent[] = []): Told[] {
  const reading = new Reading(events, earlier);
  const told: Told[] = [];
  for (let event = reading.advance(); event; event = reading.advance()) {
    const sentence = tell(event, reading);
    if (sentence) told.push({ ...sentence, event });
  }
  return told;
}
