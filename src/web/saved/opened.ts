import { createStore, delMany, get, keys, set } from 'idb-keyval';
import type { ExportedGame } from '../../protocol/export.ts';

/** Enough for a few tabs, each with its own game. */
const MOST_KEPT = 3;

export interface Opened {
  /** When it was opened, in milliseconds since 1970. It is in the page's address. */
  readonly id: number;
  readonly game: ExportedGame;
  /** False if the browser would not store it, so that it lasts only as long as the page. */
  readonly kept: boolean;
}

// The files are sent nowhere. They are kept as they came, so a later release upgrades them as it reads them.
const files = createStore('ides-saved', 'files');
let latest: Opened | null = null;

async function keep(id: number, bytes: Uint8Array): Promise<void> {
  const earlier = await keys(files);
  await delMany(earlier.slice(0, 1 - MOST_KEPT), files);
  await set(id, bytes, files);
}

/** Gives the id to find it by. */
export async function openFile(file: File): Promise<number> {
  const { checkExportSize, readExport } = await import('../../protocol/export.ts');
  checkExportSize(file.size);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const game = readExport(bytes);
  const id = Date.now();
  const kept = await keep(id, bytes).then(
    () => true,
    () => false,
  );
  latest = { id, game, kept };
  return id;
}

/** Null if this browser does not have it. */
export async function findOpened(id: number): Promise<Opened | null> {
  if (latest?.id === id) return latest;
  const bytes = await get<Uint8Array>(id, files).catch(() => undefined);
  if (!bytes) return null;
  const { readExport } = await import('../../protocol/export.ts');
  return { id, game: readExport(bytes), kept: true };
}

export async function forgetOpened({ id, kept }: Opened): Promise<void> {
  if (kept) await delMany([id], files);
  latest = null;
}
