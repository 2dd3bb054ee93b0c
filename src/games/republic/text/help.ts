import { advancedHelp } from './help/advanced.ts';
import { cardHelp } from './help/cards.ts';
import { dealHelp } from './help/deals.ts';
import type { Entry, Help } from './help/entry.ts';
import { eventHelp } from './help/events.ts';
import { intrigueAndLawHelp } from './help/intrigue.ts';
import { neutralHelp } from './help/neutrals.ts';
import { termHelp } from './help/terms.ts';
import { warHelp } from './help/wars.ts';
import { yearHelp } from './help/year.ts';

export type { Help } from './help/entry.ts';

let entries: ReadonlyMap<string, Help> | undefined;

/** Everything that has help, by its id. It is written out when it is first wanted. */
export function allHelp(): ReadonlyMap<string, Help> {
  entries ??= new Map(
    [termHelp, dealHelp, advancedHelp, neutralHelp, yearHelp, cardHelp, warHelp, intrigueAndLawHelp, eventHelp].flatMap(
      (write): Entry[] => write(),
    ),
  );
  return entries;
}

/** What a card, province, event, ability or term means. A senator's id gives the help for his card. */
export function helpFor(id: string): Help | undefined {
  return allHelp().get(id.replace(/#\d+$/, ''));
}
