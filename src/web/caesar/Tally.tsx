import { memo } from 'react';
import { glory } from '../../games/caesar/rules.ts';
import { range, sum } from '../../kernel/lists.ts';
import type { TableState } from '../../protocol/answers.ts';
import { finishersOf, isSame, lineupOf } from '../../protocol/tally.ts';
import { PlayerName } from '../ui/PlayerName.tsx';
import { type Column, SeatTable } from './SeatTable.tsx';
import { inShort } from './story.ts';

const figure = (amount: number) => (amount === 0 ? '–' : String(Number(amount.toFixed(2))));

interface TallyProps extends Pick<TableState, 'results' | 'tally' | 'players'> {
  /** Whether another game has begun since the last of these. */
  playing: boolean;
}

/** A row for everybody who has finished a game. Every game but the latest has been turned into a practice run. */
export const Tally = memo(function Tally({ results, tally, players, playing }: TallyProps) {
  const last = results.at(-1);
  if (!last) return null;
  const gloryOf = results.map(
    (result, game) => new Map(lineupOf(tally, game).map((one, seat) => [one, glory(result, seat)])),
  );
  const totals = tally.people.map((_, one) => sum(gloryOf.map((game) => game.get(one) ?? 0)));
  const games = gloryOf.map(
    (game, index): Column => ({
      key: String(index),
      heading: (
        <>
          Game {index + 1} <small>{playing || index < results.length - 1 ? 'practice' : 'for real'}</small>
        </>
      ),
      cell: (one) => game.has(one) && figure(game.get(one) ?? 0),
    }),
  );
  const total: Column = { key: 'total', heading: 'Total', cell: (one) => <b>{figure(totals[one] ?? 0)}</b> };

  function name(one: number) {
    const person = tally.people[one];
    if (!person) return null;
    const seat = players.findIndex((at) => at && isSame(person, { name: at.name, bot: !!at.bot && !at.away }));
    if (seat >= 0) return <PlayerName seat={seat} name={person.name} />;
    return (
      <span className="soft">
        <bdi>{person.name}</bdi> <small>left</small>
      </span>
    );
  }

  const finishers = finishersOf(tally, results.length - 1);
  return (
    <SeatTable
      title="The evening’s glory"
      rows={range(totals.length).sort((a, b) => (totals[b] ?? 0) - (totals[a] ?? 0))}
      name={name}
      columns={[total, ...games.reverse()]}
    >
      {playing && (
        <p>
          Last game:{' '}
          {inShort(
            last,
            last.winners.flatMap((seat) => finishers[seat]?.name ?? []),
          )}
        </p>
      )}
    </SeatTable>
  );
});
