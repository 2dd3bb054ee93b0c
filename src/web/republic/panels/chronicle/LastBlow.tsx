import type { RepublicTable } from '../../shared/context.ts';
import { Line } from './Line.tsx';
import { useAnnals } from './useAnnals.ts';

/** How an assassination ended, until the next motion. On a phone the chronicle is out of sight. */
export function LastBlow({ table }: { table: RepublicTable }) {
  const entries = useAnnals(table).at(-1)?.chapters.at(-1)?.entries ?? [];
  const last = entries.findLast(({ event }) => event?.type === 'assassination-ended' || event?.type === 'tabled');
  if (last?.event?.type !== 'assassination-ended') return null;
  return (
    <ol className="annals" aria-label="The assassination">
      <Line line={last} />
    </ol>
  );
}
