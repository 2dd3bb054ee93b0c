import { distinct, remove } from '../../kernel/lists.ts';
import type { Handover } from '../../protocol/answers.ts';
import type { Token } from '../model/access.ts';
import { hashToken } from '../model/access.ts';
import type { Draft } from '../model/draft.ts';
import { announce } from '../model/occupants.ts';
import { Refusal } from '../model/refusal.ts';
import type { AskedHandover, Snapshot } from '../model/snapshot.ts';

// Whoever sits down in a seat reads its secrets, and the host can use an invitation himself. So he has to ask.

/** The people besides the host, and those whose seats he has taken, or he could put out whoever would object. */
export function seatsWithASay({ occupants, host }: Snapshot): number[] {
  return occupants.flatMap((one, seat) => (seat !== host && (one?.tokenHash || one?.formerTokenHash) ? seat : []));
}

/** The seat whose say the token carries. */
export function speakerOf({ occupants }: Snapshot, token: Token): number {
  const hash = token === null ? undefined : hashToken(token);
  const seat = occupants.findIndex((one) => hash && (one?.tokenHash === hash || one?.formerTokenHash === hash));
  if (seat < 0) throw new Refusal('wrong-token', 'This needs the token of a person at this table.');
  return seat;
}

export function needsConsent({ game, snapshot }: Draft, seat: number): boolean {
  return game.lastingSecrets === true && seat !== snapshot.host && seatsWithASay(snapshot).length > 0;
}

function othersThan(snapshot: Snapshot, holder: number): number[] {
  return seatsWithASay(snapshot).filter((seat) => seat !== holder);
}

const mostOf = (seats: readonly number[]) => Math.floor(seats.length / 2) + 1;

export function shownHandover(snapshot: Snapshot, { seat, asked, agreed, objected, dueAt }: AskedHandover): Handover {
  const others = othersThan(snapshot, seat);
  return { seat, asked, agreed, objected, dueAt, needed: others.length > 0 ? mostOf(others) : null };
}

/** Asking again withdraws the earlier invitation, and everybody's answers. */
export function askTable(draft: Draft, seat: number, invitationHash: string, noticeMs: number): void {
  const { snapshot, now } = draft;
  // Nobody stays to object, and all that the seat has left to give is its private deals.
  if (draft.match.outcome)
    throw new Refusal('not-now', 'The game is over, and that seat’s secrets stay with its player.');
  dropHandover(snapshot, seat);
  announce(draft, seat, { what: 'handover-asked' });
  const dueAt = Math.max(now + noticeMs, snapshot.noticeFloor);
  snapshot.handovers.push({ seat, asked: snapshot.version, invitationHash, agreed: [], objected: [], dueAt });
}

/** The host's No withdraws the request. Anybody else can change his mind while it stands. */
export function answerHandover(draft: Draft, speaker: number, seat: number, agree: boolean): void {
  const { snapshot } = draft;
  const handover = snapshot.handovers.find((one) => one.seat === seat);
  if (!handover) throw new Refusal('not-now', 'The host is not asking to hand over that seat.');
  if (speaker === snapshot.host && agree) throw new Refusal('not-now', 'It is for the others to agree to that.');
  if (speaker !== snapshot.host) {
    remove(agree ? handover.objected : handover.agreed, speaker);
    if (agree) handover.agreed = distinct([...handover.agreed, speaker]);
    else Object.assign(handover, { objected: distinct([...handover.objected, speaker]), dueAt: null });
    draft.log({ type: 'consent-changed', seat: speaker });
  }
  if (speaker === snapshot.host || isLost(snapshot, handover)) {
    dropHandover(snapshot, seat);
    announce(draft, seat, { what: 'handover-dropped', withdrawn: speaker === snapshot.host });
  }
}

function isLost(snapshot: Snapshot, { seat, objected }: AskedHandover): boolean {
  const others = othersThan(snapshot, seat);
  const holderMayAgree = seatsWithASay(snapshot).includes(seat) && !objected.includes(seat);
  return !holderMayAgree && others.filter((other) => !objected.includes(other)).length < mostOf(others);
}

export function isAgreed({ snapshot, now }: Draft, { seat, agreed, dueAt }: AskedHandover): boolean {
  const others = othersThan(snapshot, seat);
  const inFavour = others.filter((other) => agreed.includes(other));
  return agreed.includes(seat) || inFavour.length >= mostOf(others) || (dueAt !== null && dueAt <= now);
}

/** A holder who plays or writes is not absent, so his silence is no consent. True if that stopped a notice. */
export function holderAppears({ handovers }: Snapshot, seat: number): boolean {
  const handover = handovers.find((one) => one.seat === seat && one.dueAt !== null);
  if (handover) handover.dueAt = null;
  return handover !== undefined;
}

export function dropHandover(snapshot: Snapshot, seat: number): void {
  snapshot.handovers = snapshot.handovers.filter((one) => one.seat !== seat);
}

/** The answers of a seat's last holder are not its next one's. */
export function forgetAnswers({ handovers }: Snapshot, seat: number): void {
  for (const { agreed, objected } of handovers) for (const answers of [agreed, objected]) remove(answers, seat);
}
