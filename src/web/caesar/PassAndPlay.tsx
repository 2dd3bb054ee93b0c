import { useState } from 'react';
import type { Caesar, CaesarView } from '../../games/caesar/state.ts';
import type { TableState } from '../../protocol/answers.ts';
import { api, Refused, tablePath } from '../api.ts';
import { Failure } from '../loading/Failure.tsx';
import { type Loaded, useLoaded } from '../loading/useLoaded.tsx';
import { type LiveTable, useLiveTable } from '../table/useLiveTable.ts';
import { Button } from '../ui/Button.tsx';
import { PlayerName } from '../ui/PlayerName.tsx';
import { Turn } from './Turn.tsx';

export interface Hand {
  seat: number;
  token: string;
}

/** Which seat each of this device's tokens holds, in seat order. */
export function useHands(table: string, tokens: readonly string[]): Loaded<Hand[]> {
  async function handOf(token: string): Promise<Hand[]> {
    try {
      const { seat } = await api.get<TableState>(tablePath(table), token);
      return seat === null ? [] : [{ seat, token }];
    } catch (error) {
      if (error instanceof Refused && error.status === 401) return [];
      throw error;
    }
  }
  return useLoaded(`${table} ${tokens}`, async () => {
    const found = tokens.length < 2 ? [] : await Promise.all(tokens.map(handOf));
    return found.flat().sort((a, b) => a.seat - b.seat);
  });
}

interface PassAndPlayProps {
  table: LiveTable<Caesar>;
  view: CaesarView;
  hands: readonly Hand[];
}

/** Hands one device from senator to senator. Give it a new key each round. */
export function PassAndPlay({ table, view, hands }: PassAndPlayProps) {
  const [holder, setHolder] = useState<Hand | null>(null);
  if (holder)
    return <HeldTurn key={holder.token} id={table.state.table} hand={holder} onDone={() => setHolder(null)} />;

  const [next, ...later] = hands.filter(({ seat }) => !view.picked[seat]);
  const done = hands.filter(({ seat }) => view.picked[seat]);
  const offer = (label: string, others: Hand[]) =>
    others.length > 0 && (
      <p className="row tight centred soft small">
        {label}
        {others.map((hand) => (
          <Button key={hand.seat} look="quiet" onClick={() => setHolder(hand)}>
            {table.nameOf(hand.seat)}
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

function HeldTurn({ id, hand, onDone }: { id: string; hand: Hand; onDone(): void }) {
  const { table, trouble, shutOut } = useLiveTable<Caesar>(id, hand.token);
  if (!table?.state.view) {
    const error = shutOut ?? (trouble && 'The server cannot be reached.');
    return <div className="handover">{error && <Failure error={error} onRetry={onDone} />}</div>;
  }
  return (
    <div className="stack tight handover">
      <div className="setting">
        <h2>
          <PlayerName seat={hand.seat} name={table.nameOf(hand.seat)} />
        </h2>
        <Button look="quiet" onClick={onDone}>
          Not me
        </Button>
      </div>
      <Turn table={table} view={table.state.view} seat={hand.seat} onPicked={onDone} />
    </div>
  );
}
