import { createBot } from '../kernel/bots.ts';
import type { Seated } from '../protocol/answers.ts';
import type { HandOverRequest } from '../protocol/requests.ts';
import { botsToPlay } from './bot-turns.ts';
import type { Draft } from './draft.ts';
import { forgetVoter, passHost } from './host-role.ts';
import { newcomer } from './lobby.ts';
import { announce, occupantAt } from './notices.ts';
import { botsDueAt } from './pace.ts';
import { Refusal } from './refusal.ts';
import { hashToken, newToken } from './secrets.ts';
import { peopleAt } from './snapshot.ts';
import { deadlineFrom } from './wait.ts';

const CARETAKER = 'steady';

/**
 * The old token stops working at once. The seat keeps its hand, its orders and its debts, but not its private messages.
 * Returns the invitation, where it goes to a person.
 */
export function handOver(draft: Draft, { seat, to, bot = CARETAKER }: HandOverRequest): string | null {
  const { snapshot } = draft;
  if (!draft.started) throw new Refusal('not-now', 'Until the game starts, clear the seat instead.');
  // Refuses an unknown bot now, rather than at its first turn.
  createBot(draft.game, bot);
  const { name } = occupantAt(snapshot, seat);
  const others = peopleAt(snapshot).filter((other) => other !== seat);
  const heir = others.find((other) => !occupantAt(snapshot, other).bot) ?? others[0];
  if (seat === snapshot.host && to === 'caretaker' && heir === undefined) {
    throw new Refusal(
      'not-now',
      'You are the last person at this table. Call the caretaker instead, and keep your link.',
    );
  }

  const invitation = to === 'person' ? newToken() : null;
  snapshot.occupants[seat] = null;
  snapshot.occupants[seat] = {
    ...newcomer(draft, name),
    bot: invitation ? null : bot,
    invitationHash: invitation && hashToken(invitation),
  };
  announce(draft, seat, { what: 'handed-over', to });
  forgetVoter(snapshot, seat);
  if (seat === snapshot.host && heir !== undefined) passHost(draft, heir);
  seatChanged(draft);
  return invitation;
}

export function takeOver(draft: Draft, name: string, invitation: string): Seated {
  const { snapshot } = draft;
  const seat = snapshot.occupants.findIndex((occupant) => occupant?.invitationHash === hashToken(invitation));
  if (seat < 0)
    throw new Refusal('wrong-token', 'That invitation has been used or withdrawn. Ask the host for another.');

  const token = newToken();
  // He may go by the name that the seat had.
  snapshot.occupants[seat] = null;
  snapshot.occupants[seat] = { ...newcomer(draft, name), tokenHash: hashToken(token) };
  announce(draft, seat, { what: 'taken-over' });
  seatChanged(draft);
  giveTime(draft);
  return { table: snapshot.id, seat, token };
}

/** A player calls the caretaker, or takes his seat back. His link goes on working, and coming back buys no time. */
export function setAway(draft: Draft, seat: number, away: boolean): void {
  if (!draft.started) throw new Refusal('not-now', 'The game has not started yet.');
  const occupant = occupantAt(draft.snapshot, seat);
  if (away === (occupant.bot !== null)) return;
  occupant.bot = away ? CARETAKER : null;
  announce(draft, seat, { what: away ? 'away' : 'back' });
  seatChanged(draft);
}

/** Whatever the seat was being asked is now asked of its new holder, who cannot take back what the last one did. */
function seatChanged(draft: Draft): void {
  const { snapshot } = draft;
  const { wait } = snapshot;
  snapshot.undoable = null;
  if (wait) wait.botsDueAt = botsToPlay(draft).length > 0 ? botsDueAt(draft) : null;
}

/** A newcomer has the whole time whether or not he is awaited, as that can be a secret. */
function giveTime({ snapshot: { wait, pausedAt, timer }, now }: Draft): void {
  const deadline = deadlineFrom(pausedAt ?? now, timer);
  if (wait && deadline !== null) wait.deadline = Math.max(wait.deadline ?? 0, deadline);
}
