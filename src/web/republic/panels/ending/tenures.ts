import { entriesIn, type Year } from '../chronicle/annals.ts';
import type { Holders } from '../chronicle/holders.ts';

interface AtTheEnd {
  seat: number;
  name: string;
  endedAt: number;
}

/** "Marcus, then Titus from year 3". Null for a faction that one player had throughout. */
export function tenuresInWords(
  holders: Holders,
  years: readonly Year[],
  { seat, name, endedAt }: AtTheEnd,
): string | null {
  const successions = holders.successions.filter((one) => one.seat === seat && one.version < endedAt);
  const [first] = successions;
  if (!first) return null;
  const later = successions.map(({ version, to }) => {
    const turn = years.find((year) => entriesIn([year]).some((entry) => entry.version === version))?.turn;
    return `then ${to ?? 'the caretaker'} from ${turn ? `year ${turn}` : 'the start'}`;
  });
  return [holders.nameAt(seat, first.version - 1) ?? name, ...later].join(', ');
}
