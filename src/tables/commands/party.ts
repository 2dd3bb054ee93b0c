import { createBot } from '../../kernel/bots.ts';
import { countOf } from '../../kernel/lists.ts';
import { counted } from '../../kernel/words.ts';
import { LIMITS } from '../../protocol/limits.ts';
import type { Draft } from '../model/draft.ts';
import { announce, newBot, occupantAt } from '../model/occupants.ts';
import { Refusal } from '../model/refusal.ts';
import type { Occupant } from '../model/snapshot.ts';
import { CARETAKER, vacated } from './handover.ts';
import { heirTo } from './host-role.ts';

// A game that is played over and over has a party that changes. The present game keeps its seats, those who wait for the
// next have the seats after them, and the next game closes them all up.

const isBot = ({ bot, tokenHash }: Occupant) => bot !== null && tokenHash === null;

function staying({ snapshot }: Draft): Occupant[] {
  return snapshot.occupants.filter((one) => one !== null).filter(({ fillsIn }) => !fillsIn);
}

/** Gives the seat in which he waits. At a full table a person takes a bot's place, when the next game begins. */
export function joinParty(draft: Draft, occupant: Occupant): number {
  const { game, match, snapshot } = draft;
  const { occupants } = snapshot;
  if (countOf(staying(draft), (one) => isBot(occupant) || !isBot(one)) >= game.seats.max) {
    throw new Refusal('not-now', `All ${game.seats.max} places in the next game are taken.`);
  }
  const free = occupants.indexOf(null, match.seats);
  const seat = free < 0 ? occupants.length : free;
  occupants[seat] = occupant;
  announce(draft, seat, { what: 'joined' });
  return seat;
}

export function addBot(draft: Draft, bot: string): void {
  if (!draft.game.rematch || !draft.started) {
    throw new Refusal('not-now', 'Bots take their seats at the start, and are added later only at a party.');
  }
  createBot(draft.game, bot);
  joinParty(draft, newBot(draft, bot));
}

/** Anybody can leave at any moment, and a bot then finishes his game. The host shows others out between games. */
export function leaveParty(draft: Draft, asker: number, seat: number): void {
  const { match, snapshot } = draft;
  const playing = seat < match.seats && !match.outcome;
  occupantAt(snapshot, seat);
  if (playing && asker !== seat) {
    throw new Refusal(
      'not-now',
      'That seat is in the game. Clear it once the game is over, or hand it to the caretaker.',
    );
  }
  if (seat === snapshot.host && heirTo(snapshot) === null) {
    throw new Refusal('not-now', 'You are the last person at this table, so there is nobody to leave it to.');
  }
  announce(draft, seat, { what: 'left', removed: asker !== seat });
  snapshot.occupants[seat] = playing ? { ...newBot(draft, CARETAKER), id: snapshot.version, fillsIn: true } : null;
  vacated(draft, seat);
}

export function playAgain(draft: Draft): void {
  const { game, match, snapshot } = draft;
  if (!match.outcome) throw new Refusal('not-now', 'This game has not ended yet.');
  if (snapshot.results.length >= LIMITS.gamesPerTable) {
    throw new Refusal('not-now', `A table holds ${LIMITS.gamesPerTable} games. Open a new one.`);
  }
  const party = staying(draft);
  // A bot's seat may have gone to a person since the last place was taken.
  const surplus = countOf(party, (one) => !isBot(one)) - game.seats.max;
  if (surplus > 0) {
    throw new Refusal(
      'not-now',
      `A game has ${game.seats.max} places, so ${counted(surplus, 'player')} must leave first.`,
    );
  }
  while (party.length > game.seats.max) party.splice(party.findLastIndex(isBot), 1);
  if (party.length < game.seats.min) {
    throw new Refusal('not-now', `The next game needs ${counted(game.seats.min - party.length, 'more player')}.`);
  }
  const { occupants, ouster, startedAt } = snapshot;
  const moved = (seat: number) => party.indexOf(occupantAt(snapshot, seat));
  // Whoever took a seat over is as new to the game as one who waited.
  const isNew = (one: Occupant) => occupants.indexOf(one) >= match.seats || one.id > (startedAt ?? 0);
  const next = match.rematch(party.map((one) => (isNew(one) ? null : occupants.indexOf(one))));
  snapshot.host = moved(snapshot.host);
  snapshot.ouster = ouster && { ...ouster, successor: moved(ouster.successor), votes: ouster.votes.map(moved) };
  snapshot.occupants = party;
  snapshot.hurried = false;
  draft.begin(next);
}
