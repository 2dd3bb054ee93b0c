import { seatOf, type Token } from './access.ts';
import type { Draft, Finished } from './draft.ts';
import { hashKey } from './secrets.ts';
import type { Snapshot } from './snapshot.ts';

/** A seat's request that counts once, however often it is sent. */
export interface Keyed {
  token: Token;
  keys: string[];
  command(draft: Draft, seat: number, key: string): void;
}

/** Who sent it, and its key as the log keeps it. */
export function senderOf(snapshot: Snapshot, { token, keys }: Keyed): { seat: number; key: string } {
  const seat = seatOf(snapshot, token);
  return { seat, key: hashKey(snapshot.occupants[seat]?.id, ...keys) };
}

/**
 * Drafts the requests one upon another, as a single commit, and gives the version that each made. It stops before the
 * first that is a repeat or fails, whose answer must rest on what is stored.
 */
export async function draftTogether(first: Draft, requests: readonly Keyed[]) {
  const versions: number[] = [];
  let finished: Finished | null = null;
  for (const request of requests) {
    const draft: Draft = finished ? first.following(finished) : first;
    const next: Finished | null = await attempt(draft, request, finished).catch(() => null);
    if (!next) break;
    next.commit.rows.unshift(...(finished?.commit.rows ?? []));
    finished = next;
    versions.push(draft.snapshot.version);
  }
  return { finished, versions };
}

async function attempt(draft: Draft, request: Keyed, earlier: Finished | null): Promise<Finished | null> {
  const { seat, key } = senderOf(draft.snapshot, request);
  if (earlier?.commit.rows.some((row) => row.key === key)) return null;
  if ((await draft.hosting.store.sequenceOfKey(draft.snapshot.id, key)) !== null) return null;
  request.command(draft, seat, key);
  return draft.finish();
}
