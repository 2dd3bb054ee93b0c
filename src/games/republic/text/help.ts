import type { PrintedAbilityId } from '../data/abilities/printed.ts';
import type { Ending } from '../data/endings.ts';
import type { ChartId } from '../data/neutral-charts.ts';
import type { Phase } from '../model/board.ts';
import type { AdvancedKey } from './advanced.ts';
import { ADVANCED_RULE_WORDS, ofAllRules } from './advanced.ts';
import { cardHelp } from './help/cards.ts';
import type { DealTerm } from './help/deals.ts';
import { dealHelp } from './help/deals.ts';
import type { Entry, Help } from './help/entry.ts';
import { entries } from './help/entry.ts';
import { eventHelp } from './help/events.ts';
import { intrigueAndLawHelp } from './help/intrigue.ts';
import type { NeutralTerm } from './help/neutrals.ts';
import { neutralHelp } from './help/neutrals.ts';
import type { BasicTerm } from './help/terms.ts';
import { termHelp } from './help/terms.ts';
import { warHelp } from './help/wars.ts';
import { yearHelp } from './help/year.ts';
import type { Catalogued } from './terms.ts';

export type { Help } from './help/entry.ts';

/** Whatever has help. */
export type Topic =
  Catalogued | PrintedAbilityId | Phase | Ending | ChartId | BasicTerm | DealTerm | NeutralTerm | AdvancedKey<'help'>;

function advancedHelp(): Entry[] {
  const offices = Object.values(ADVANCED_RULE_WORDS).flatMap<Topic>(({ offices = [] }) => offices);
  return entries('Term', ofAllRules('help')).map(([id, help]) => [
    id,
    offices.includes(id) ? { ...help, kind: 'Office' } : help,
  ]);
}

let written: ReadonlyMap<Topic, Help> | undefined;

/** Everything that has help, by its id. It is written out when it is first wanted. */
export function allHelp(): ReadonlyMap<Topic, Help> {
  written ??= new Map(
    [termHelp, dealHelp, advancedHelp, neutralHelp, yearHelp, cardHelp, warHelp, intrigueAndLawHelp, eventHelp].flatMap(
      (write): Entry[] => write(),
    ),
  );
  return written;
}

/** What a card, province, event, ability or term means. A senator's id gives the help for his card. */
export function helpFor(id: string): Help | undefined {
  return allHelp().get(id.replace(/#\d+$/, '') as Topic);
}
