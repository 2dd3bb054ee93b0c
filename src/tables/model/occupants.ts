import { roman } from '../../kernel/words.ts';
import type { Notice } from '../../protocol/answers.ts';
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

const BOT_NAMES = (
  'Casca Porcia Cimber Servilia Trebonius Fulvia Cassius Decimus Cinna Ligarius Galba ' +
  'Basilus Aquila Junia Bucilianus Ruga Spurius Naso Labeo Turullius Petronius Brutus'
).split(' ');

export function newcomer({ snapshot: { occupants, version } }: Draft, wanted: string): Occupant {
  const name = unusedName(wanted, namesOf(occupants));
  return { name, bot: null, tokenHash: null, invitationHash: null, id: version + 1, said: 0, dawdled: 0, undoShown: 0 };
}

/** While there are names enough, he takes none that is at the table or in its tally. */
export function newBot(draft: Draft, bot: string): Occupant {
  const { occupants, tally } = draft.snapshot;
  const [present, past] = [namesOf(occupants), namesOf(tally.people)];
  const free = BOT_NAMES.filter((name) => !present.has(name.toLowerCase()));
  return { ...newcomer(draft, free.find((name) => !past.has(name.toLowerCase())) ?? free[0] ?? 'Casca'), bot };
}

function namesOf(people: readonly ({ name: string } | null)[]): Set<string | undefined> {
  return new Set(people.map((person) => person?.name.toLowerCase()));
}

/** A second Marcus becomes Marcus II. */
function unusedName(name: string, taken: ReadonlySet<string | undefined>): string {
  let candidate = name;
  for (let number = 2; taken.has(candidate.toLowerCase()); number++) candidate = `${name} ${roman(number)}`;
  return candidate;
}
