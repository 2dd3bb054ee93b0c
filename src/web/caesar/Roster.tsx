import type { Caesar, CaesarView } from '../../games/caesar/state.ts';
import { at, range } from '../../kernel/lists.ts';
import { listed, roman, signed } from '../../kernel/words.ts';
import { TidingLine } from '../table/TidingLine.tsx';
import type { LiveTable } from '../table/useLiveTable.ts';
import { Button } from '../ui/Button.tsx';
import { PlayerName } from '../ui/PlayerName.tsx';
import { useRequest } from '../useRequest.tsx';

const NOTICES_SHOWN = 3;

interface RosterProps {
  table: LiveTable<Caesar>;
  view: CaesarView;
}

/** Who has picked, and never what. It also says in words all that the board shows. */
export function Roster({ table, view }: RosterProps) {
  return (
    <ul className="plain-list roster" aria-label="Senators">
      {range(view.spaces.length).map((seat) => {
        const lastPick = at(view.lastPicks, seat);
        const player = table.state.players[seat];
        return (
          <li key={seat} className={view.picked[seat] ? 'picked' : undefined}>
            <PlayerName seat={seat} name={table.nameOf(seat)} />
            <span className="roster-state">{view.picked[seat] ? 'picked' : 'thinking'}</span>
            <span className="roster-place">
              on {roman(at(view.spaces, seat))}
              {lastPick !== null && `, after ${signed(lastPick)}`}
              {player?.bot && (player.away ? ' · away' : ` · ${player.bot} bot`)}
              {player?.invited && ' · vacant'}
            </span>
          </li>
        );
      })}
    </ul>
  );
}

export function Waiting({ table: { state } }: Pick<RosterProps, 'table'>) {
  const names = state.players.flatMap((player) => (player?.waiting ? player.name : []));
  return (
    <p className="soft small" role="status">
      {names.length > 0 && (
        <>
          Waiting for the next game: <b>{listed(names)}</b>.{' '}
        </>
      )}
      Latecomers join with the code <b>{state.code}</b>.
    </p>
  );
}

/** The latest changes of seat, as this game has no talk to tell them in. */
export function Lately({ table }: Pick<RosterProps, 'table'>) {
  const notices = table.log.filter((item) => item.type === 'notice').slice(-NOTICES_SHOWN);
  if (notices.length === 0) return null;
  return (
    <div role="log" aria-label="Lately">
      {notices.map((notice) => (
        <TidingLine key={notice.version} tiding={notice} />
      ))}
    </div>
  );
}

/** Offered to the host once those on his own device have picked. */
export function MoveOn({ table, view, here }: RosterProps & { here: readonly number[] }) {
  const { run, busy, failure } = useRequest();
  const { wait, players, pausedAt } = table.state;
  const awaited = range(view.picked.length).filter((seat) => !view.picked[seat] && !players[seat]?.bot);
  const passedRound = here.length > 1 && here.some((seat) => view.picked[seat]);
  const hostIsReady = passedRound || !awaited.includes(table.state.host);
  if (!table.isHost || !wait || pausedAt !== null || awaited.length === 0 || !hostIsReady) return null;

  const who = awaited.length > 3 ? `the other ${awaited.length}` : listed(awaited.map(table.nameOf));
  return (
    <>
      <Button look="quiet" disabled={busy} onClick={() => run(() => table.post('move-on', { wait: wait.id }))}>
        Move on without {who}
      </Button>
      {failure}
    </>
  );
}
