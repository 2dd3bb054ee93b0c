import { useEffect } from 'react';
import { z } from 'zod';
import { same } from '../../../../kernel/json.ts';
import { readStored, store } from '../../../storage.ts';
import { watchedValue } from '../../../watched-value.ts';
import { BLANK_DRAFT, type Draft } from './draft.ts';
import { draftSchema } from './schemas.ts';

const KEY = 'designer.shelf';
/** Where format 1 kept its one draft. */
const DRAFT_KEY = 'designer.draft';

export interface Shelved {
  id: string;
  draft: Draft;
  changedAt: number;
}

const shelvedSchema: z.ZodType<Shelved> = z.object({ id: z.string(), draft: draftSchema, changedAt: z.number() });

/** Always read afresh, as another tab may have changed it. */
export function readShelf(): Shelved[] {
  const stored = readStored(KEY);
  if (Array.isArray(stored)) return stored.flatMap((one) => shelvedSchema.safeParse(one).data ?? []);
  const { data: draft } = draftSchema.safeParse(readStored(DRAFT_KEY));
  return draft && !same(draft, BLANK_DRAFT) ? [{ id: 'first', draft, changedAt: 0 }] : [];
}

const shown = watchedValue(readShelf());

function write(shelf: Shelved[]): void {
  store(KEY, shelf);
  shown.set(shelf);
}

/** The designs that this browser keeps, oldest first. */
export function useShelf(): Shelved[] {
  useEffect(() => {
    const refresh = () => shown.set(readShelf());
    refresh();
    addEventListener('storage', refresh);
    return () => removeEventListener('storage', refresh);
  }, []);
  return shown.useValue();
}

export function twinOf(draft: Draft): Shelved | undefined {
  return readShelf().find((one) => same(one.draft, draft));
}

/** Keeps a design in place of what it `was`, or beside it if another tab has changed that since. Returns its id. */
export function shelve(draft: Draft, was?: { id: string | null; draft: Draft }): string {
  const shelf = readShelf();
  const old = shelf.find((one) => one.id === was?.id && same(one.draft, was.draft));
  // crypto.randomUUID does not exist over plain HTTP.
  const id = old?.id ?? crypto.getRandomValues(new Uint32Array(2)).join('-');
  const kept = { id, draft, changedAt: Date.now() };
  write(old ? shelf.map((one) => (one === old ? kept : one)) : [...shelf, kept]);
  return id;
}

export function unshelve(id: string): void {
  write(readShelf().filter((one) => one.id !== id));
}
