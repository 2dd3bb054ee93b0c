import { glory } from '../../games/caesar/rules.ts';
import type { Outcome } from '../../kernel/game.ts';
import { range, sum } from '../../kernel/lists.ts';
import { type Column, SeatTable } from './SeatTable.tsx';

const figure = (amount: number) => (amount === 0 ? '–' : String(Number(amount.toFixed(2))));

/** Every game but the latest has been turned into a practice run by the one after it. */
export function Tally({ results, names }: { results: readonly Outcome[]; names: readonly string[] }) {
  const total = (seat: number) => sum(results.map((result) => glory(result, seat)));
  const games = results.map(
    (result, index): Column => ({
      key: String(index),
      heading: (
        <>
          Game {index + 1} <small>{index < results.length - 1 ? 'practice' : 'for real'}</small>
        </>
      ),
      cell: (seat) => figure(glory(result, seat)),
    }),
  );
  return (
    <SeatTable
      title="The evening’s glory"
      names={names}
      seats={range(names.length).sort((a, b) => total(b) - total(a))}
      columns={[{ key: 'total', heading: 'Total', cell: (seat) => <b>{figure(total(seat))}</b> }, ...games.reverse()]}
    />
  );
}
