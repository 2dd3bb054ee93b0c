import { InvalidInput } from '../../kernel/errors.ts';
import { LIMITS } from '../../protocol/limits.ts';
import type { SayRequest } from '../../protocol/requests.ts';
import type { Draft } from '../model/draft.ts';
import { Refusal } from '../model/refusal.ts';
import type { Correspondent, Occupant } from '../model/snapshot.ts';
import { appear } from './host-role.ts';

export function say(draft: Draft, seat: number, { text, to }: SayRequest, key: string): void {
  if (to === seat) throw new InvalidInput('A private message goes to another seat.');
  const speaker = personAt(draft, seat);
  if (speaker.said++ >= LIMITS.messagesPerSeat) {
    throw new Refusal('too-many', `A seat can send ${LIMITS.messagesPerSeat} messages at one table.`);
  }
  const listener = to === null ? null : correspondent(personAt(draft, to), to);
  draft.log({ type: 'said', from: correspondent(speaker, seat), to: listener, text }, key);
  appear(draft, seat);
}

function personAt({ snapshot }: Draft, seat: number): Occupant {
  const occupant = snapshot.occupants[seat];
  if (!occupant?.tokenHash) throw new Refusal('unknown', 'No person sits in that seat.');
  return occupant;
}

function correspondent({ id, name }: Occupant, seat: number): Correspondent {
  return { id, seat, name };
}
