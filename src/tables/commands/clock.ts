import { InvalidInput } from '../../kernel/errors.ts';
import { countOf } from '../../kernel/lists.ts';
import { DAY_SECONDS } from '../../protocol/limits.ts';
import type { TimerRequest } from '../../protocol/requests.ts';
import type { Draft } from '../model/draft.ts';
import { announce } from '../model/occupants.ts';
import { Refusal } from '../model/refusal.ts';
import { type Snapshot, waitsOf } from '../model/snapshot.ts';
import { handoverNoticeMs } from './host-role.ts';
import { deadlineFrom } from './wait.ts';

export function clockFrom({ timer, days, unhurried }: TimerRequest): Pick<Snapshot, 'clock' | 'timer'> {
  if (countOf([timer !== null, days !== null, unhurried], Boolean) > 1) {
    throw new InvalidInput('A table keeps time in one way: give only one of "timer", "days" and "unhurried".');
  }
  if (days !== null) return { clock: 'days', timer: days * DAY_SECONDS };
  return { clock: unhurried ? 'none' : 'live', timer };
}

/** Whoever is being waited for has the whole of the new time. */
export function setTimer(draft: Draft, request: TimerRequest): void {
  const { snapshot } = draft;
  const kept = clockFrom(request);
  if (draft.started) keepNotice(draft, handoverNoticeMs(snapshot));
  Object.assign(snapshot, kept);
  lengthenNotices(draft);
  const from = snapshot.pausedAt ?? draft.now;
  for (const wait of waitsOf(snapshot)) wait.deadline = deadlineFrom(from, kept.timer, wait.open);
  if (draft.started) announce(draft, snapshot.host, { what: 'clock-set', ...kept });
  else draft.log({ type: 'timer-set', ...kept });
}

/** Or a host could quicken or resume the table while the others sleep, and take a seat before they wake. */
function keepNotice({ snapshot, now }: Draft, ms: number): void {
  snapshot.noticeFloor = Math.max(snapshot.noticeFloor, now + ms);
}

/** Or a host could ask for a seat, and send everybody away for the little time that they have to object. */
function lengthenNotices({ snapshot, committed, now }: Draft): void {
  const ms = handoverNoticeMs(snapshot);
  if (ms <= handoverNoticeMs(committed)) return;
  for (const handover of snapshot.handovers) handover.dueAt &&= Math.max(handover.dueAt, now + ms);
}

/** Nothing is played while a table is paused, and its deadline stands still. People can still talk and change seats. */
export function setPaused(draft: Draft, paused: boolean): void {
  const { snapshot, now } = draft;
  const { pausedAt } = snapshot;
  if (paused === (pausedAt !== null)) return;
  if (paused && !snapshot.wait) throw new Refusal('not-now', 'No game is being played.');
  if (pausedAt !== null) keepNotice(draft, Math.min(now - pausedAt, handoverNoticeMs(snapshot)));
  snapshot.pausedAt = paused ? now : null;
  lengthenNotices(draft);
  for (const wait of waitsOf(snapshot)) if (wait.deadline !== null) wait.deadline += now - (pausedAt ?? now);
  announce(draft, snapshot.host, { what: paused ? 'paused' : 'resumed' });
}

export function requireRunning({ snapshot }: Draft): void {
  if (snapshot.pausedAt !== null) throw new Refusal('not-now', 'The table is paused, until the host resumes it.');
}
