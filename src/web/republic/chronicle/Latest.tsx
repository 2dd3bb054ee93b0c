import { linesOf } from '../../../games/republic/words/lines.ts';
import type { RepublicTable } from '../table/context.ts';
import { type Entry, newsIn, type Year } from './annals.ts';
import { Line } from './Line.tsx';
import { useAnnals } from './useAnnals.ts';

function newest(years: readonly Year[], count: number): Entry[] {
  const lines: Entry[] = [];
  for (const { entries } of years.flatMap(({ chapters }) => chapters).reverse()) {
    if (lines.length >= count) break;
    lines.unshift(...linesOf(newsIn(entries)));
  }
  return lines.slice(-count);
}

/** The newest few lines of the chronicle, which a screen reader reads out as they come. */
export function Latest({ table, count }: { table: RepublicTable; count: number }) {
  const years = useAnnals(table);
  return (
    <div role="log" aria-live="polite" aria-label="Latest news">
      <ol className="annals">
        {newest(years, count).map((line) => (
          <Line key={line.key} line={line} />
        ))}
      </ol>
    </div>
  );
}
