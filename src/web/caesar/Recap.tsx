import { strikes } from '../../games/caesar/rules.ts';
import type { Caesar, CaesarEvent } from '../../games/caesar/state.ts';
import { at, range } from '../../kernel/lists.ts';
import { roman, signed } from '../../kernel/words.ts';
import type { EventPage, TableState } from '../../protocol/answers.ts';
import { api, tablePath } from '../api.ts';
import { useLoaded } from '../loading/useLoaded.tsx';
import { PlayerName } from '../ui/PlayerName.tsx';
import { ReviewOffer } from './review/ReviewOffer.tsx';
import { SeatTable } from './SeatTable.tsx';
import { Tally } from './Tally.tsx';

async function eventsAfter(table: string, after: number): Promise<CaesarEvent[]> {
  const { events, next } = await api.get<EventPage<Caesar>>(tablePath(table, `/events?after=${after}`));
  return next === null ? events : [...events, ...(await eventsAfter(table, next))];
}

interface RecapProps {
  state: TableState<Caesar>;
  names: readonly string[];
  reader: number | null;
}

/** The tally, and every pick of the game just ended. */
export function Recap({ state: { table, startedAt, results, tally, players }, names, reader }: RecapProps) {
  const { value: events = [], failure } = useLoaded(`${table} ${startedAt}`, () => eventsAfter(table, startedAt ?? 0));
  return (
    <>
      {failure}
      {events.length > 0 && <ReviewOffer events={events} names={names} reader={reader} />}
      <Tally results={results} tally={tally} players={players} playing={false} />
      <Rounds events={events} names={names} />
    </>
  );
}

export function Rounds({ events, names }: { events: readonly CaesarEvent[]; names: readonly string[] }) {
  const rounds = events.filter((event) => event.type === 'revealed');
  if (rounds.length === 0) return null;
  return (
    <SeatTable
      title="Round by round"
      rows={range(names.length)}
      name={(seat) => <PlayerName seat={seat} name={at(names, seat)} />}
      columns={rounds.map(({ round, picks, spaces }) => ({
        key: String(round),
        heading: roman(round),
        cell: (seat) => (
          <span className={strikes(at(spaces, seat)) ? 'struck' : undefined}>{signed(at(picks, seat))}</span>
        ),
      }))}
    />
  );
}
