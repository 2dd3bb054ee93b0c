import type { Draft } from '../model/draft.ts';
import { type Snapshot, waitsOf } from '../model/snapshot.ts';

/** However little time a player had left when an outage began, he needs this much to reconnect. */
export const RECONNECT_MS = 10_000;

/** Whether a clock has been running at the table through an outage. */
export function isOwedTime(snapshot: Snapshot, downtime: number): boolean {
  if (downtime <= snapshot.downtime) return false;
  const { wait, pausedAt, ouster, handovers, noticeFloor } = snapshot;
  if (noticeFloor + downtime - snapshot.downtime > Date.now()) return true;
  return (pausedAt === null && !!wait?.deadline) || ouster !== null || handovers.some(({ dueAt }) => dueAt !== null);
}

/** Puts off all that people have to answer by, for as long as nobody could. A pause has stopped the deadline already. */
export function giveTimeBack(draft: Draft, backAt: number): void {
  const { snapshot, committed } = draft;
  const ms = snapshot.downtime - committed.downtime;
  const later = (time: number) => Math.max(time + ms, backAt + RECONNECT_MS);
  for (const wait of snapshot.pausedAt === null ? waitsOf(snapshot) : []) wait.deadline &&= later(wait.deadline);
  for (const move of [snapshot.ouster, ...snapshot.handovers]) if (move?.dueAt) move.dueAt = later(move.dueAt);
  snapshot.noticeFloor &&= snapshot.noticeFloor + ms;
  draft.log({ type: 'time-given-back', ms });
}
