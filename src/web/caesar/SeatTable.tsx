import type { ReactNode } from 'react';
import { PlayerName } from '../ui/PlayerName.tsx';

export interface Column {
  key: string;
  heading: ReactNode;
  cell(seat: number): ReactNode;
}

interface SeatTableProps {
  title: string;
  names: readonly string[];
  /** The seats, in the order of the rows. */
  seats: readonly number[];
  columns: readonly Column[];
}

/** A row for each senator. It scrolls sideways when the evening runs long. */
export function SeatTable({ title, names, seats, columns }: SeatTableProps) {
  return (
    <div className="panel stack tight">
      <h2>{title}</h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard can scroll only what it can focus */}
      <section className="seat-table" aria-label={title} tabIndex={0}>
        <table className="ledger">
          <thead>
            <tr>
              <th scope="col">Senator</th>
              {columns.map(({ key, heading }) => (
                <th key={key} scope="col">
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {seats.map((seat) => (
              <tr key={seat}>
                <th scope="row">
                  <PlayerName seat={seat} name={names[seat] ?? ''} />
                </th>
                {columns.map(({ key, cell }) => (
                  <td key={key}>{cell(seat)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
    </div>
  );
}
