import { readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import Database from 'better-sqlite3';
import { cannotUse, causeOf } from '../connection.ts';
import { SQLITE_CAUSES } from './connect.ts';
import { hasCode } from './faults.ts';
import { giveToOwnerOf, ignoring, makePrivateFile, PRIVATE, realFile } from './files.ts';
import { requireOwnLog } from './lineage.ts';

export interface Lock {
  /** Adds to what the next comer is told. */
  servingAt(address: string): void;
  release(): void;
}

/**
 * Keeps every other server and restore off a database, and no reader. The lock is SQLite's own on an empty file beside
 * it, so the system lifts it when the process ends, however that happens.
 */
export function lockFile(name: string, command: 'serve' | 'restore'): Lock {
  try {
    const file = realFile(name);
    // A server that is going to refuse the file leaves its folder as it is.
    if (command === 'serve') requireOwnLog(file);
    return lock(file, `ides ${command} (process ${process.pid}`);
  } catch (error) {
    throw cannotUse(name, causeOf(error, SQLITE_CAUSES));
  }
}

function lock(file: string, holder: string): Lock {
  const [path, note] = [`${file}-lock`, `${file}-holder`];
  const held = take(path);
  if (!held) {
    const other = ignoring(['ENOENT', 'EACCES'], () => readFileSync(note, 'utf8')) || 'another Ides';
    throw new Error(`${other} is using it. Stop that first, or name another file with --database`);
  }
  giveToOwnerOf(file, path);
  // A full disk must not keep a server from starting.
  const sign = (text: string) =>
    ignoring(['ENOSPC', 'EDQUOT', 'EFBIG'], () => {
      rmSync(note, { force: true });
      writeFileSync(note, text, { mode: PRIVATE });
    });
  sign(`${holder})`);
  return {
    servingAt: (address) => sign(`${holder}, at ${address})`),
    release() {
      rmSync(note, { force: true });
      // Windows deletes no open file, and an empty one does no harm.
      ignoring(['EBUSY', 'EPERM'], () => rmSync(path, { force: true }));
      held.close();
    },
  };
}

function take(path: string): Database.Database | null {
  const inode = () => statSync(path, { bigint: true, throwIfNoEntry: false })?.ino;
  for (;;) {
    makePrivateFile(path);
    const made = inode();
    const held = new Database(path, { timeout: 0 });
    try {
      held.exec('PRAGMA journal_mode = MEMORY; BEGIN IMMEDIATE');
    } catch (error) {
      held.close();
      if (hasCode(error, /^SQLITE_BUSY/)) return null;
      throw error;
    }
    // Unless its last holder deleted it meanwhile.
    if (made !== undefined && inode() === made) return held;
    held.close();
  }
}
