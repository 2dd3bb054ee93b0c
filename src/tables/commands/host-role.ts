import { distinct, remove } from '../../kernel/lists.ts';
import { DAY_SECONDS } from '../../protocol/limits.ts';
import type { Token } from '../model/access.ts';
import { requireHost } from '../model/access.ts';
import type { Draft } from '../model/draft.ts';
import { announce } from '../model/occupants.ts';
import { Refusal } from '../model/refusal.ts';
import type { Snapshot } from '../model/snapshot.ts';
import { ousterDueAt, peopleAt } from '../model/snapshot.ts';
import { holderAppears } from './consent.ts';

const NOTICE_SECONDS = { atTable: 120, inABreak: 15 * 60, apart: 2 * DAY_SECONDS };

/** How long somebody has to show that he is there. He is not absent while he is within his time. */
function noticeMs({ clock, timer }: Snapshot, live: number): number {
  return Math.max(clock === 'live' ? live : NOTICE_SECONDS.apart, timer ?? 0) * 1000;
}

/** A host is not absent for taking a break, but he cannot freeze an evening by pausing it and going home. */
function ousterNoticeMs({ game, snapshot }: Draft): number {
  return noticeMs(
    snapshot,
    snapshot.pausedAt === null || game.rematch ? NOTICE_SECONDS.atTable : NOTICE_SECONDS.inABreak,
  );
}

/** Nobody is expected to look at a table that the host himself has paused. */
export function handoverNoticeMs(snapshot: Snapshot): number {
  return noticeMs(snapshot, snapshot.pausedAt === null ? NOTICE_SECONDS.atTable : NOTICE_SECONDS.apart);
}

/** The person to whom the host's role goes if he leaves: one who is there, if any is. */
export function heirTo(snapshot: Snapshot): number | null {
  const others = peopleAt(snapshot).filter((seat) => seat !== snapshot.host);
  return others.find((seat) => !snapshot.occupants[seat]?.bot) ?? others[0] ?? null;
}

function requireSuccessor(snapshot: Snapshot, seat: number): void {
  if (seat === snapshot.host) throw new Refusal('not-now', 'That seat is the host’s already.');
  if (!peopleAt(snapshot).includes(seat)) throw new Refusal('unknown', 'No person sits in that seat.');
}

export function passHost(draft: Draft, seat: number, voted = false): void {
  const { snapshot } = draft;
  requireSuccessor(snapshot, seat);
  Object.assign(snapshot, { host: seat, ouster: null, handovers: [] });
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
      dueAt: ouster?.dueAt ?? now + ousterNoticeMs(draft),
    };
  }
  draft.log({ type: 'ouster-changed', seat });
  settleOuster(draft);
}

/**
 * Only somebody who is absent loses his role or his seat on notice, so anything that he does ends that. It logs nothing
 * of its own, so that a secret act looks to the others just like his saying that he is there.
 */
export function appear(draft: Draft, seat: number): void {
  const { snapshot } = draft;
  if (holderAppears(snapshot, seat)) draft.keepQuietly();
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
