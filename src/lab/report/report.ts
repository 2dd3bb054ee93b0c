import type { Estimate } from '../intervals.ts';

/** What a study found, in words and tables that can be set as text, Markdown or a page. */
export interface Report {
  readonly title: string;
  readonly lead: readonly string[];
  readonly sections: readonly Section[];
}

export interface Section {
  readonly heading: string;
  readonly notes: readonly string[];
  /** The first names the row. */
  readonly columns: readonly string[];
  readonly rows: readonly Row[];
  /** Only the page draws it. */
  readonly chart?: Chart;
}

export interface Chart {
  /** Follows each figure on the axis. */
  readonly unit: string;
  readonly legend: readonly (readonly [Ink | 'tick', string])[];
}

export type Ink = 'red' | 'green' | 'gold' | 'grey';

export interface Row {
  readonly cells: readonly string[];
  readonly bars: readonly (Estimate & { readonly ink: Ink })[];
  /** A figure to hold the bars against. */
  readonly tick?: number;
}

export function figure(number: number, most = 2): string {
  return number.toLocaleString('en', { maximumFractionDigits: most });
}

export function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}

/** "12.0% (9.5% to 14.8%)". */
export function withInterval({ value, low, high }: Estimate, write: (number: number) => string): string {
  return `${write(value)} (${write(low)} to ${write(high)})`;
}

export function scaled({ value, low, high }: Estimate, by: number): Estimate {
  return { value: value * by, low: low * by, high: high * by };
}
