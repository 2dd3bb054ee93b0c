import {
  chmodSync,
  chownSync,
  closeSync,
  existsSync,
  fsyncSync,
  lstatSync,
  mkdirSync,
  openSync,
  readlinkSync,
  realpathSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, resolve } from 'node:path';

/** A database holds every secret of play. SQLite gives the files beside it the same mode. */
export const PRIVATE = 0o600;

// Node's own `recursive` never returns on a file system that refuses a new folder with ENOENT, as /proc does.
export function makeFolder(folder: string): void {
  if (existsSync(folder)) return;
  makeFolder(dirname(folder));
  ignoring(['EEXIST'], () => mkdirSync(folder, { mode: 0o700 }));
}

/** Makes an empty file, and its folder, unless it is there. Opening it would cost this process its locks on it. */
export function makePrivateFile(file: string): void {
  makeFolder(dirname(file));
  ignoring(['EEXIST'], () => writeFileSync(file, '', { mode: PRIVATE, flag: 'wx' }));
}

/** Closes a database and the files beside it to others, where it is ours and its disk has modes. */
export function keepPrivate(file: string): void {
  for (const each of [file, `${file}-wal`, `${file}-shm`]) {
    ignoring(['ENOENT', 'EPERM', 'ENOTSUP'], () => chmodSync(each, statSync(each).mode & PRIVATE));
  }
}

/** So that what root makes for a database stays open to the user who serves it. */
export function giveToOwnerOf(database: string, file: string): void {
  if (process.getuid?.() !== 0) return;
  const { uid, gid } = statSync(existsSync(database) ? database : dirname(database));
  ignoring(['EPERM'], () => chownSync(file, uid, gid));
}

/** Where a path leads, even if no file is there yet. SQLite keeps its log beside that, and not beside a link. */
export function realFile(path: string): string {
  try {
    return realpathSync(path);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw error;
    if (!lstatSync(path, { throwIfNoEntry: false })) return path;
    return realFile(resolve(realpathSync(dirname(path)), readlinkSync(path)));
  }
}

/** So that a new name outlives a power cut. Windows cannot open a folder. */
export function syncFolder(folder: string): void {
  if (process.platform !== 'win32') withOpen(folder, 'r', fsyncSync);
}

export function withOpen<T>(file: string, flags: string, use: (descriptor: number) => T): T {
  const descriptor = openSync(file, flags);
  try {
    return use(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** Undefined if the work fails with one of those codes. */
export function ignoring<T>(codes: readonly string[], work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (codes.includes((error as NodeJS.ErrnoException).code ?? '')) return undefined;
    throw error;
  }
}
