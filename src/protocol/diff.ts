import { isRecord, same } from '../kernel/json.ts';
import type { Operation, Patch } from './patch.ts';

/** The patch from one JSON value to another. It is quick rather than the shortest, as it is made at every change. */
export function diff(before: unknown, after: unknown): Patch {
  return same(before, after) ? [] : changes(before, after, '');
}

function changes(before: unknown, after: unknown, path: string): Operation[] {
  if (Array.isArray(before) && Array.isArray(after)) return changesToList(before, after, path);
  if (isRecord(before) && isRecord(after)) return changesToRecord(before, after, path);
  return [{ op: 'replace', path, value: after }];
}

function changesToRecord(before: Record<string, unknown>, after: Record<string, unknown>, at: string): Operation[] {
  return Object.keys({ ...before, ...after }).flatMap((key): Operation[] => {
    if (same(before[key], after[key])) return [];
    const path = `${at}/${key.replaceAll('~', '~0').replaceAll('/', '~1')}`;
    if (after[key] === undefined) return [{ op: 'remove', path }];
    if (before[key] === undefined) return [{ op: 'add', path, value: after[key] }];
    return changes(before[key], after[key], path);
  });
}

/** Compares item with item, except where an item put in or taken out brings the two lists back into step. */
function changesToList(before: unknown[], after: unknown[], at: string): Operation[] {
  const found: Operation[] = [];
  let [old, fresh] = [0, 0];
  while (old < before.length || fresh < after.length) {
    const path = `${at}/${fresh}`;
    const surplus = before.length - old - (after.length - fresh);
    if (old < before.length && fresh < after.length && same(before[old], after[fresh])) {
      old++;
      fresh++;
    } else if (surplus > 0 && (fresh === after.length || comesWithin(surplus, before, old, after[fresh]))) {
      found.push({ op: 'remove', path });
      old++;
    } else if (surplus < 0 && (old === before.length || comesWithin(-surplus, after, fresh, before[old]))) {
      found.push({ op: 'add', path, value: after[fresh++] });
    } else {
      found.push(...changes(before[old++], after[fresh++], path));
    }
  }
  return found;
}

function comesWithin(places: number, items: unknown[], index: number, wanted: unknown): boolean {
  return items.slice(index + 1, index + 1 + places).some((item) => same(item, wanted));
}
