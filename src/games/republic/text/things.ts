import { isAmong } from '../../../kernel/lists.ts';
import { counted } from '../../../kernel/words.ts';
import { TABLE, VICTORY_FROM } from '../data/battles.ts';
import { LAW_IDS, OTHER_IDS, PROVINCE_IDS, WAR_IDS } from '../data/cards/ids.ts';
import type { War } from '../model/board.ts';
import type { Purse } from '../model/events.ts';
import { faction, named, type Phrase, say, topic, who } from './phrase.ts';
import type { Titled } from './terms.ts';

// How things are named in the middle of a sentence.

export const talents = (count: number) => counted(count, 'talent');

const ARTICLES: Readonly<Partial<Record<Titled, string>>> = {
  tribune: 'a ',
  assassin: 'an ',
  'secret-bodyguard': 'a ',
  'open-bodyguard': 'an ',
  'land-commissioner': 'the ',
  'civil-war': 'the ',
  'tradition-erodes': '',
  'era-ends': '',
};

/** With its article, if it takes one. */
export function card(id: Titled): Phrase {
  const definite = isAmong(WAR_IDS, id) || isAmong(LAW_IDS, id) || isAmong(OTHER_IDS, id);
  return say`${ARTICLES[id] ?? (definite && 'the ')}${named(id)}`;
}

/** A war card, a province in revolt or the Civil War. */
export function enemy(id: Titled): Phrase {
  return isAmong(PROVINCE_IDS, id) ? say`the revolt in ${topic(id)}` : card(id);
}

/** Where a force is: with a commander, at a war, in a province or in the reserve. */
export function station(at: string): Phrase {
  if (at === 'reserve') return say`the ${topic('reserve', 'reserve')}`;
  return isAmong(PROVINCE_IDS, at) || isAmong(WAR_IDS, at) || at === 'civil-war' ? card(at) : say`${who(at)}’s force`;
}

export function purse(owner: Purse): Phrase {
  if (typeof owner === 'number') return say`${faction(owner)}`;
  if (owner === 'state') return say`the State`;
  return owner === 'bank' ? say`the Bank` : say`${who(owner)}`;
}

/** The totals that give each result of a battle. */
export const TOTALS = {
  victory: `${VICTORY_FROM} or more`,
  stalemate: `${TABLE.defeat + 1} to ${TABLE.stalemate}`,
  defeat: `${TABLE.defeat} or less`,
};

export const WAR_STATES: Readonly<Record<War['status'], Phrase>> = {
  active: say`became ${topic('active', 'active')}`,
  inactive: say`lay ${topic('inactive', 'inactive')}`,
  imminent: say`became ${topic('imminent', 'imminent')}`,
  dormant: say`lay ${topic('dormant', 'dormant')}`,
  'rebel-held': say`was held by a ${topic('rebel-province', 'rebel')}`,
};
