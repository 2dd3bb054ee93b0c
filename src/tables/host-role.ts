import { distinct, remove } from '../kernel/lists.ts';
import type { Clock } from '../protocol/answers.ts';
import { DAY_SECONDS } from '../protocol/limits.ts';
import type { Token } from './access.ts';
import { requireHost } from './access.ts';
import type { Draft } from './draft.ts';
import { announce } from './notices.ts';
import { Refusal } from './refusal.ts';
import type { Snapshot } from './snapshot.ts';
import { ousterDueAt, peopleAt } from './snapshot.ts';

/** How long a host has to show that he is there. */
export const OUSTER_NOTICE_MS: Readonly<Record<Clock, number>> = {
  live: 2 * 60_000,
  days: 2 * DAY_SECONDS * 1000,
  none: 2 * DAY_SECONDS * 1000,
};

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
    hostAppears(draft);
    return;
  }
  if (successor === null) {
    if (!ouster?.votes.includes(seat)) return;
    remove(ouster.votes, seat);
    if (ouster.votes.length === 0) snapshot.ouster = null;
  } else {
    requireSuccessor(snapshot, successor);
    const votes = ouster?.successor === successor ? ouster.votes : [];
    snapshot.ouster = {
      successor,
      votes: distinct([...votes, seat]),
      dueAt: ouster?.dueAt ?? now + OUSTER_NOTICE_MS[snapshot.clock],
    };
  }
  draft.log({ type: 'ouster-changed', seat });
  settleOuster(draft);
}

/** Only an absent host can be voted out, so anything that he does in the open ends the move. */
export function hostAppears(draft: Draft): void {
  const { snapshot } = draft;
  if (!snapshot.ouster) return;
  snapshot.ouster = null;
  draft.log({ type: 'ouster-changed', seat: snapshot.host });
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
  hostAppears(draft);
}
