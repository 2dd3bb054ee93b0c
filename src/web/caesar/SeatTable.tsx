import type { ReactNode } from 'react';

export interface Column {
  key: string;
  heading: ReactNode;
  cell(row: number): ReactNode;
}

interface SeatTableProps {
  title: string;
  /** In their order on the page. */
  rows: readonly number[];
  name(row: number): ReactNode;
  columns: readonly Column[];
  children?: ReactNode;
}

/** A row for each senator. It scrolls sideways when the evening runs long. */
export function SeatTable({ title, rows, name, columns, children }: SeatTableProps) {
  return (
    <div className="panel stack tight">
      <h2>{title}</h2>
      {children}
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
            {rows.map((row) => (
              <tr key={row}>
                <th scope="row">{name(row)}</th>
                {columns.map(({ key, cell }) => (
                  <td key={key}>{cell(row)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
    </div>
  );
}
