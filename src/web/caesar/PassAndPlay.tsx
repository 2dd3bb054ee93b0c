import { useState } from 'react';
import type { Caesar, CaesarView } from '../../games/caesar/state.ts';
import { Failure } from '../loading/Failure.tsx';
import type { LocalSeat } from '../table/local-seats.ts';
import { type LiveTable, useLiveTable } from '../table/useLiveTable.ts';
import { Button } from '../ui/Button.tsx';
import { PlayerName } from '../ui/PlayerName.tsx';
import { Turn } from './Turn.tsx';

interface PassAndPlayProps {
  table: LiveTable<Caesar>;
  view: CaesarView;
  localSeats: readonly LocalSeat[];
}

/** Hands one device from senator to senator. Give it a new key each round. */
export function PassAndPlay({ table, view, localSeats }: PassAndPlayProps) {
  const [holder, setHolder] = useState<LocalSeat | null>(null);
  if (holder)
    return <HeldTurn key={holder.token} id={table.state.table} local={holder} onDone={() => setHolder(null)} />;

  const playing = localSeats.filter(
    ({ seat }) => !table.state.players[seat]?.waiting && !table.state.players[seat]?.away,
  );
  const [next, ...later] = playing.filter(({ seat }) => !view.picked[seat]);
  const done = playing.filter(({ seat }) => view.picked[seat]);
  const offer = (label: string, others: LocalSeat[]) =>
    others.length > 0 && (
      <p className="row tight centred soft small">
        {label}
        {others.map((local) => (
          <Button key={local.seat} look="quiet" onClick={() => setHolder(local)}>
            {table.nameOf(local.seat)}
          </Button>
        ))}
      </p>
    );
  return (
    <section className="panel stack tight centred handover">
      {next ? (
        <>
          <p className="soft">Pass this to</p>
          <h2>
            <PlayerName seat={next.seat} name={table.nameOf(next.seat)} />
          </h2>
          <Button key={next.seat} look="primary" onClick={() => setHolder(next)}>
            Nobody is looking
          </Button>
        </>
      ) : (
        <p>Waiting for the others.</p>
      )}
      {offer('Or out of turn:', later)}
      {offer('Change a pick:', done)}
    </section>
  );
}

function HeldTurn({ id, local, onDone }: { id: string; local: LocalSeat; onDone(): void }) {
  const { table, trouble, shutOut } = useLiveTable<Caesar>(id, local.token);
  if (!table?.state.view) {
    const error = shutOut ?? (trouble && 'The server cannot be reached.');
    return <div className="handover">{error && <Failure error={error} onRetry={onDone} />}</div>;
  }
  return (
    <div className="stack tight handover">
      <div className="setting">
        <h2>
          <PlayerName seat={local.seat} name={table.nameOf(local.seat)} />
        </h2>
        <Button look="quiet" onClick={onDone}>
          Not me
        </Button>
      </div>
      <Turn table={table} view={table.state.view} seat={local.seat} onPicked={onDone} />
    </div>
  );
}
