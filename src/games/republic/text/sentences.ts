import type { Cause } from '../model/causes.ts';
import type { EventOf, EventType, RepublicEvent } from '../model/events.ts';
import type { TellersByCause } from './advanced/words.ts';
import { ADVANCED_RULE_WORDS, ofAllRules } from './advanced.ts';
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
  ...ofAllRules('tellers'),
  ...NEUTRALS,
  ...DEALS,
  ...ORDERS,
};

const BY_CAUSE = Object.values(ADVANCED_RULE_WORDS).flatMap(({ byCause }): TellersByCause[] =>
  byCause ? [byCause] : [],
);

/** A sentence, and the event that it began from. */
export type Told = Sentence & { readonly event: RepublicEvent };

function tell<Type extends EventType>(event: EventOf<Type>, reading: Reading): Sentence | null {
  const cause = 'cause' in event ? (event.cause as Cause) : undefined;
  const own = cause && BY_CAUSE.map((tellers) => tellers[event.type]?.[cause]).find(Boolean);
  return (own ?? TELLERS[event.type])(event, reading);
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
