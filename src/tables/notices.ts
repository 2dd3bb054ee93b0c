import type { Notice } from '../protocol/answers.ts';
import type { Draft } from './draft.ts';
import { Refusal } from './refusal.ts';
import type { Occupant, Snapshot } from './snapshot.ts';

type Details<One = Notice> = One extends Notice ? Omit<One, 'seat' | 'name'> : never;

export function occupantAt({ occupants }: Snapshot, seat: number): Occupant {
  const occupant = occupants[seat];
  if (!occupant) throw new Refusal('unknown', 'Nobody sits in that seat.');
  return occupant;
}

/** Tells the table something about a seat, under the name that it has now. */
export function announce(draft: Draft, seat: number, details: Details): void {
  draft.log({ type: 'notice', notice: { ...details, seat, name: occupantAt(draft.snapshot, seat).name } });
}
