import type { Match } from '../kernel/match.ts';
import { botsToPlay, peopleInvited } from './bot-turns.ts';
import type { Draft } from './draft.ts';
import { botsDueAt } from './pace.ts';
import type { OpenDecision } from './snapshot.ts';

/** Added to a table's first deadline, for reading the prologue and the rules. */
export const OPENING_GRACE_MS = 30_000;

export function deadlineFrom(now: number, timer: number | null): number | null {
  return timer === null ? null : now + timer * 1000;
}

function openDecisions(match: Match): OpenDecision[] {
  const open: OpenDecision[] = [];
  for (const seat of match.awaited) {
    for (const { id, required } of match.decisions(seat)) if (required) open.push({ seat, decision: id });
  }
  return open;
}

/** Sets the wait after play: the same one, a new one, or none once the game is over. */
export function renewWait(draft: Draft): void {
  const { snapshot, match, now, playedFor } = draft;
  const { wait, occupants } = snapshot;
  const open = openDecisions(match);
  const fresh = open.filter((one) => !wait?.open.some((old) => old.seat === one.seat && old.decision === one.decision));
  if (fresh.some(({ seat }) => !occupants[seat]?.bot)) snapshot.hurried = false;
  const forOffer = wait?.forOffer === true && peopleInvited(draft).length > 0;
  if (wait?.forOffer && !forOffer) wait.botsDueAt = null;
  const botsDue = botsToPlay(draft).length > 0 ? botsDueAt(draft) : null;

  // Everyone is shown the wait, so a question that was raised in secret must not begin a new one.
  if (wait && open.length > 0 && (fresh.length === 0 || (playedFor.length === 0 && !draft.movedInPublic))) {
    snapshot.wait = { id: wait.id, deadline: wait.deadline, open, forOffer, botsDueAt: botsDue };
    return;
  }
  const opening = !wait && snapshot.results.length === 0;
  const deadline = deadlineFrom(opening ? now + OPENING_GRACE_MS : now, snapshot.timer);
  snapshot.wait = open.length > 0 ? { id: snapshot.version, deadline, open, forOffer, botsDueAt: botsDue } : null;
  snapshot.playedFor = playedFor;
}
