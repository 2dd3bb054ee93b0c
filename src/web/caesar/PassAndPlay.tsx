import { useEffect, useState } from 'react';
import type { Caesar, CaesarView } from '../../games/caesar/state.ts';
import type { TableState } from '../../protocol/answers.ts';
import { api, Refused, tablePath } from '../api.ts';
import { type LiveTable, useLiveTable } from '../table/useLiveTable.ts';
import { Button } from '../ui/Button.tsx';
import { PlayerName } from '../ui/PlayerName.tsx';
import { Turn } from './Turn.tsx';

const RETRY_MS = 2000;

export interface Hand {
  seat: number;
  token: string;
}

/** Which seat each of this device's tokens holds, in seat order. */
export function useHands(table: string, tokens: readonly string[]): Hand[] {
  const [hands, setHands] = useState<Hand[]>([]);
  useEffect(() => {
    if (tokens.length < 2) return undefined;
    let retry: number | undefined;
    async function handOf(token: string): Promise<Hand[]> {
      try {
        const { seat } = await api.get<TableState>(tablePath(table), token);
        return seat === null ? [] : [{ seat, token }];
      } catch (error) {
        if (error instanceof Refused && error.status === 401) return [];
        throw error;
      }
    }
    function look() {
      Promise.all(tokens.map(handOf)).then(
        (found) => setHands(found.flat().sort((a, b) => a.seat - b.seat)),
        () => {
          retry = window.setTimeout(look, RETRY_MS);
        },
      );
    }
    look();
    return () => clearTimeout(retry);
  }, [table, tokens]);
  return hands;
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
  const { table } = useLiveTable<Caesar>(id, hand.token);
  if (!table?.state.view) return <div className="handover" />;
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
