import type { Caesar, CaesarView } from '../../games/caesar/state.ts';
import { range } from '../../kernel/lists.ts';
import { finishersOf } from '../../protocol/tally.ts';
import type { LiveTable } from '../table/useLiveTable.ts';

/** By seat. A game that is over stays with those who finished it, whoever has come or gone since. */
export function namesIn({ state: { tally, results }, nameOf }: LiveTable<Caesar>, view: CaesarView): string[] {
  const finishers = view.outcome ? finishersOf(tally, results.length - 1) : [];
  return range(view.spaces.length).map((seat) => finishers[seat]?.name ?? nameOf(seat));
}
