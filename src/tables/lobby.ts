import { createBot } from '../kernel/bots.ts';
import { at } from '../kernel/lists.ts';
import { startMatch } from '../kernel/match.ts';
import { roman } from '../kernel/words.ts';
import type { Seated } from '../protocol/answers.ts';
import type { StartRequest } from '../protocol/requests.ts';
import type { Draft } from './draft.ts';
import { forgetVoter } from './host-role.ts';
import { Refusal } from './refusal.ts';
import { hashToken, newToken } from './secrets.ts';
import type { Occupant } from './snapshot.ts';

const BOT_NAMES = (
  'Casca Porcia Cimber Servilia Trebonius Fulvia Cassius Decimus Cinna Ligarius Galba ' +
  'Basilus Aquila Junia Bucilianus Ruga Spurius Naso Labeo Turullius Petronius Brutus'
).split(' ');

export function join(draft: Draft, name: string): Seated {
  if (draft.started) throw new Refusal('not-now', 'The game has already started. You can still watch it.');
  const { id, occupants } = draft.snapshot;
  const seat = occupants.indexOf(null);
  if (seat < 0) throw new Refusal('not-now', `All ${occupants.length} seats at this table are taken.`);
  const token = newToken();
  const occupant = { ...newcomer(draft, name), tokenHash: hashToken(token) };
  occupants[seat] = occupant;
  draft.log({ type: 'seated', seat, name: occupant.name });
  return { table: id, seat, token };
}

/** A guest may leave, and the host may show one out. The seat's token stops working. */
export function unseat(draft: Draft, asker: number, seat: number): void {
  const { host, occupants } = draft.snapshot;
  if (asker !== seat && asker !== host) throw new Refusal('not-yours', 'Only the host can clear another’s seat.');
  if (draft.started) throw new Refusal('not-now', 'Seats cannot be cleared once the game has started.');
  if (seat === host) throw new Refusal('not-now', 'The host cannot leave the table.');
  if (!occupants[seat]) throw new Refusal('unknown', 'Nobody sits in that seat.');
  occupants[seat] = null;
  forgetVoter(draft.snapshot, seat);
  draft.log({ type: 'unseated', seat });
}

export function start(draft: Draft, { bots = Number.POSITIVE_INFINITY, bot }: StartRequest): void {
  if (draft.started) throw new Refusal('not-now', 'The game has already started.');
  const { game, snapshot, means } = draft;
  // Refuses an unknown bot now, rather than at its first turn.
  createBot(game, bot);

  const { occupants } = snapshot;
  for (let added = 0; added < bots && occupants.includes(null); added++) {
    occupants[occupants.indexOf(null)] = { ...newcomer(draft, at(BOT_NAMES, added % BOT_NAMES.length)), bot };
  }
  const host = at(occupants, snapshot.host);
  snapshot.occupants = occupants.filter((occupant) => occupant !== null);
  snapshot.host = snapshot.occupants.indexOf(host);
  draft.begin(startMatch(game, { seats: snapshot.occupants.length, options: snapshot.options, ...means }));
}

export function newcomer({ snapshot: { occupants, version } }: Draft, wanted: string): Occupant {
  const name = unusedName(wanted, occupants);
  return { name, bot: null, tokenHash: null, invitationHash: null, id: version + 1, said: 0, dawdled: 0, undoShown: 0 };
}

/** A second Marcus becomes Marcus II. */
function unusedName(name: string, occupants: readonly (Occupant | null)[]): string {
  const taken = new Set(occupants.map((occupant) => occupant?.name.toLowerCase()));
  let candidate = name;
  for (let number = 2; taken.has(candidate.toLowerCase()); number++) candidate = `${name} ${roman(number)}`;
  return candidate;
}
