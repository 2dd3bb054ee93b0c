import { isRecord, same } from '../kernel/json.ts';
import type { Operation, Patch } from './patch.ts';

/** An operation is about as long as this many plain items, so a list that has changed much is sent whole. */
const ITEMS_PER_OPERATION = 4;

/** The patch from one JSON value to another. It is quick rather than the shortest, as it is made at every change. */
export function diff(before: unknown, after: unknown): Patch {
  const found: Operation[] = [];
  if (!same(before, after)) addChanges(found, before, after, '');
  return found;
}

function addChanges(found: Operation[], before: unknown, after: unknown, path: string): void {
  if (Array.isArray(before) && Array.isArray(after)) addListChanges(found, before, after, path);
  else if (isRecord(before) && isRecord(after)) addRecordChanges(found, before, after, path);
  else found.push({ op: 'replace', path, value: after });
}

type Fields = Record<string, unknown>;

function addRecordChanges(found: Operation[], before: Fields, after: Fields, at: string): void {
  for (const key in before) {
    const old = before[key];
    const value = after[key];
    if (old === undefined || same(old, value)) continue;
    if (value === undefined) found.push({ op: 'remove', path: pathTo(at, key) });
    else addChanges(found, old, value, pathTo(at, key));
  }
  for (const key in after) {
    const value = after[key];
    if (value !== undefined && before[key] === undefined) found.push({ op: 'add', path: pathTo(at, key), value });
  }
}

function pathTo(at: string, key: string): string {
  return `${at}/${/[~/]/.test(key) ? key.replaceAll('~', '~0').replaceAll('/', '~1') : key}`;
}

/** Compares item with item, except where an item put in or taken out brings the two lists back into step. */
function addListChanges(found: Operation[], before: unknown[], after: unknown[], at: string): void {
  const start = found.length;
  let old = 0;
  let fresh = 0;
  while (old < before.length || fresh < after.length) {
    if (old < before.length && fresh < after.length && same(before[old], after[fresh])) {
      old++;
      fresh++;
      continue;
    }
    const path = `${at}/${fresh}`;
    const surplus = before.length - old - (after.length - fresh);
    if (surplus > 0 && (fresh === after.length || comesWithin(surplus, before, old, after[fresh]))) {
      found.push({ op: 'remove', path });
      old++;
    } else if (surplus < 0 && (old === before.length || comesWithin(-surplus, after, fresh, before[old]))) {
      found.push({ op: 'add', path, value: after[fresh++] });
    } else {
      addChanges(found, before[old++], after[fresh++], path);
    }
  }
  const made = found.length - start;
  if (made > 1 && after.length <= made * ITEMS_PER_OPERATION && after.every(isPlain)) {
    found.splice(start, made, { op: 'replace', path: at, value: after });
  }
}

function isPlain(item: unknown): boolean {
  return typeof item !== 'object' || item === null;
}

function comesWithin(places: number, items: unknown[], index: number, wanted: unknown): boolean {
  return items.slice(index + 1, index + 1 + places).some((item) => same(item, wanted));
}
