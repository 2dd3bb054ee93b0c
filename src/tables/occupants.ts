import { roman } from '../kernel/words.ts';
import type { Draft } from './draft.ts';
import type { Occupant } from './snapshot.ts';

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
