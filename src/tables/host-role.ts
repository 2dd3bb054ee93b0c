import { distinct, remove } from '../kernel/lists.ts';
import { DAY_SECONDS } from '../protocol/limits.ts';
import type { Token } from './access.ts';
import { requireHost } from './access.ts';
import type { Draft } from './draft.ts';
import { announce } from './notices.ts';
import { Refusal } from './refusal.ts';
import type { Snapshot } from './snapshot.ts';
import { ousterDueAt, peopleAt } from './snapshot.ts';

const NOTICE_SECONDS = { atTable: 120, apart: 2 * DAY_SECONDS };

/** How long a host has to show that he is there. He is not absent while he is within his time, or during a break. */
function noticeMs({ clock, timer, pausedAt }: Snapshot): number {
  const least = clock === 'live' && pausedAt === null ? NOTICE_SECONDS.atTable : NOTICE_SECONDS.apart;
  return Math.max(least, timer ?? 0) * 1000;
}

function requireSuccessor(snapshot: Snapshot, seat: number): void {
  if (seat === snapshot.host) throw new Refusal('not-now', 'That seat is the host’s already.');
  if (!peopleAt(snapshot).includes(seat)) throw new Refusal('unknown', 'No person sits in that seat.');
}

export function passHost(draft: Draft, seat: number, voted = false): void {
  const { snapshot } = draft;
  requireSuccessor(snapshot, seat);
  Object.assign(snapshot, { host: seat, ouster: null });
  announce(draft, seat, { what: 'host-changed', voted });
}

/** To name another successor begins the move afresh, but the host gets no more time by it. */
export function voteOnHost(draft: Draft, seat: number, successor: number | null): void {
  const { snapshot, now } = draft;
  const { ouster } = snapshot;
  if (seat === snapshot.host) {
    if (successor !== null) throw new Refusal('not-now', 'The host passes his role on without a vote.');
    if (!ouster) return;
    snapshot.ouster = null;
  } else if (successor === null) {
    if (!ouster?.votes.includes(seat)) return;
    remove(ouster.votes, seat);
    if (ouster.votes.length === 0) snapshot.ouster = null;
  } else {
    requireSuccessor(snapshot, successor);
    const votes = ouster?.successor === successor ? ouster.votes : [];
    if (votes.length === 0 && ousterDueAt(snapshot) !== null && ouster?.votes.some((voter) => voter !== seat)) {
      throw new Refusal('not-now', 'Most of the table has already agreed on another successor.');
    }
    snapshot.ouster = {
      successor,
      votes: distinct([...votes, seat]),
      dueAt: ouster?.dueAt ?? now + noticeMs(snapshot),
    };
  }
  draft.log({ type: 'ouster-changed', seat });
  settleOuster(draft);
}

/**
 * Only an absent host can be voted out, so anything that he does ends the move. It logs nothing of its own, so that a
 * secret act looks to the others just like his saying that he is there.
 */
export function appear(draft: Draft, seat: number): void {
  const { snapshot } = draft;
  if (!snapshot.ouster || seat !== snapshot.host) return;
  snapshot.ouster = null;
  draft.keepQuietly();
}

export function settleOuster(draft: Draft): void {
  const { snapshot, now } = draft;
  if (snapshot.ouster && (ousterDueAt(snapshot) ?? Number.POSITIVE_INFINITY) <= now)
    passHost(draft, snapshot.ouster.successor, true);
}

/** For a seat that its person has lost. */
export function forgetVoter(snapshot: Snapshot, seat: number): void {
  const { ouster } = snapshot;
  if (ouster) remove(ouster.votes, seat);
  if (ouster?.successor === seat || ouster?.votes.length === 0) snapshot.ouster = null;
}

export function actAsHost(draft: Draft, token: Token): void {
  requireHost(draft.snapshot, token);
  appear(draft, draft.snapshot.host);
}
