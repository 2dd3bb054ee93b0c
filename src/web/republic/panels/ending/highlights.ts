import type { RepublicEvent } from '../../../../games/republic/pages/model.ts';
import { highest } from '../../../../kernel/lists.ts';
import type { AnnalsEntry, Year } from '../chronicle/annals.ts';

const MOST = 6;

/** How well an event would be remembered. */
function fame(event: RepublicEvent | null): number {
  switch (event?.type) {
    case 'revolt-prevailed':
    case 'revolt-began':
    case 'consul-for-life':
      return 9;
    case 'revolt-failed':
    case 'faction-out':
      return 7;
    case 'assassination-ended':
      return event.killed ? 6 : 2;
    case 'died':
      return event.cause === 'executed' ? 6 : 0;
    case 'battle':
      return { victory: event.kind === 'land' ? 5 : 3, defeat: 5, disaster: 4, standoff: 0, stalemate: 0 }[
        event.result
      ];
    case 'captured':
    case 'province-fell':
      return 4;
    case 'persuasion-ended':
      return event.success ? 3 : 0;
    case 'statesman-played':
    case 'law-passed':
      return 2;
    default:
      return 0;
  }
}

interface Highlight {
  readonly turn: number;
  readonly entry: AnnalsEntry;
}

/** The few most memorable things, in order. Each pick makes its like, and its year, less likely to be picked again. */
export function highlightsOf(years: readonly Year[]): Highlight[] {
  const all = years
    .flatMap(({ turn, chapters }) => chapters.flatMap(({ entries }) => entries.map((entry) => ({ turn, entry }))))
    .filter(({ entry }) => !entry.undone && fame(entry.event) > 0);
  const picked = new Set<Highlight>();
  const worth = ({ turn, entry: { event } }: Highlight) => {
    const likes = [...picked].filter((one) => one.entry.event?.type === event?.type);
    return fame(event) - likes.length - [...picked].filter((one) => one.turn === turn).length;
  };
  while (picked.size < MOST) {
    const best = highest(
      all.filter((one) => !picked.has(one)),
      worth,
    ).at(-1);
    if (!best) break;
    picked.add(best);
  }
  return all.filter((one) => picked.has(one));
}
