export type Cell = string | number | null;

/** The keys of the first row are the headings. An empty cell is a figure that could not be measured. */
export function asCsv(rows: readonly Readonly<Record<string, Cell>>[]): string {
  const headings = Object.keys(rows[0] ?? {});
  const line = (cells: readonly Cell[]) => `${cells.map(written).join(',')}\r\n`;
  return line(headings) + rows.map((row) => line(headings.map((heading) => row[heading] ?? null))).join('');
}

function written(cell: Cell): string {
  if (cell === null) return '';
  if (typeof cell === 'number') return String(Number(cell.toFixed(6)));
  // A spreadsheet would run text that begins as a formula does.
  const text = /^[=+\-@\t\r]/.test(cell) ? `'${cell}` : cell;
  return /[",;\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
