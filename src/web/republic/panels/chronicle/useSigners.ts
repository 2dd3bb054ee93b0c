import type { Deal } from '../../../../games/republic/pages/model.ts';
import type { Phrase } from '../../../../games/republic/pages/text.ts';
import { party } from '../../../../games/republic/pages/text.ts';
import { useTable } from '../../shared/context.ts';
import { useHolders } from './useHolders.ts';

/** Names whoever signed an offer for a seat, who may since have left it to another. */
export function useSigners({ id }: Deal): (seat: number) => Phrase {
  const { table, view } = useTable();
  const holders = useHolders(table);
  return (seat) => {
    const signing = table.log.findLast(
      (item) =>
        item.type === 'events' &&
        item.events.some(
          (one) => (one.type === 'deal-offered' || one.type === 'deal-signed') && one.deal === id && one.seat === seat,
        ),
    );
    const left = signing && holders.cameAfter(seat, signing.version);
    return left ? [{ seat, name: holders.nameAt(seat, signing.version) }] : party(seat, view.seat);
  };
}
