import { useState } from 'react';
import { readStored, store } from '../../../storage.ts';

export const MOST_OMENS = 6;

export interface Span {
  readonly min: number;
  readonly max: number;
}

/** Inputs as they come from storage or from a change, where anything may be missing or out of place. */
export type Loose<Inputs> = { readonly [Key in keyof Inputs]?: unknown };

export function within({ min, max }: Span, value: unknown, usual = 0): number {
  return Math.min(max, Math.max(min, Number.isInteger(value) ? Number(value) : usual));
}

export const upTo = (max: number): Span => ({ min: 0, max });

export interface KeptInputs<Inputs> {
  readonly inputs: Inputs;
  change(changes: Partial<Inputs>): void;
  reset(): void;
}

/** A page's inputs, kept across a reload. `tidy` makes a possible case of whatever it is given. */
export function useKeptInputs<Inputs>(key: string, tidy: (loose: Loose<Inputs>) => Inputs): KeptInputs<Inputs> {
  const [inputs, setInputs] = useState(() => tidy(readStored(key) ?? {}));

  function keep(loose: Loose<Inputs>) {
    const tidied = tidy(loose);
    store(key, tidied);
    setInputs(tidied);
  }

  return { inputs, change: (changes) => keep({ ...inputs, ...changes }), reset: () => keep({}) };
}
