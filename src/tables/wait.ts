import { range } from '../kernel/lists.ts';
import type { Match } from '../kernel/match.ts';
import type { Snapshot, StoredWait } from './snapshot.ts';

/** Added to a table's first deadline, for reading the prologue and the rules. */
export const OPENING_GRACE_MS = 30_000;

export function deadlineFrom(now: number, timer: number | null): number | null {
  return timer === null ? null : now + timer * 1000;
}

/** The wait after a change: the same one with fewer seats in it, a new one, or none once the game is over. */
export function nextWait(snapshot: Snapshot, match: Match, now: number, botPauseMs: number): StoredWait | null {
  const open = range(match.seats).flatMap((seat) =>
    match.decisions(seat).flatMap(({ id, required }) => (required ? [{ seat, decision: id }] : [])),
  );
  if (open.length === 0) return null;

  const botsAwaited = open.some(({ seat }) => snapshot.occupants[seat]?.bot);
  const { wait } = snapshot;
  if (wait && open.every((one) => wait.open.some((old) => old.seat === one.seat && old.decision === one.decision))) {
    return { ...wait, open, botsDueAt: botsAwaited ? wait.botsDueAt : null };
  }

  const opening = !wait && snapshot.results.length === 0;
  return {
    id: snapshot.version,
    deadline: deadlineFrom(opening ? now + OPENING_GRACE_MS : now, snapshot.timer),
    open,
    botsDueAt: botsAwaited ? now + botPauseMs : null,
  };
}
