import { distinct, isAmong, remove } from '../../../kernel/lists.ts';
import { STATESMAN_IDS } from '../data/cards/ids.ts';
import { STATESMEN } from '../data/cards/statesmen.ts';
import { react } from '../effects/ask.ts';
import type { Play } from '../engine/play.ts';
import type { Board } from '../model/board.ts';
import type { Cause } from '../model/causes.ts';
import { rememberHrao } from '../model/hrao.ts';
import { tell } from '../model/scene.ts';
import type { Senator } from '../model/senator.ts';
import { goUnder, nameLeader, seatFamily } from './arrivals.ts';
import { drawChits, hitBy } from './chits.ts';
import { forfeitConcessions } from './concessions.ts';
import { lookAfterFactions, serveWaiting } from './empty-faction.ts';
import { disarmRebels, endCivilWar } from './failed-revolt.ts';
import { provincesOf, vacate } from './provinces.ts';
import { leaveArmy } from './wars/commands.ts';

export interface Demise {
  /** His family goes to the Curia even if he led his faction [1.09.74]. */
  readonly noHeir?: boolean;
  /** He dies for his faction's assassination attempt, so it is eliminated if he was its last [1.05.4]. */
  readonly punished?: boolean;
}

/** One occurrence that kills these senators, with all that follows from it [1.05.3]. */
export function kill(play: Play, victims: readonly Senator[], cause: Cause, manner: Demise = {}): void {
  if (victims.length === 0) return;
  const { board } = play;
  rememberHrao(board);
  const revoltFails = victims.some(({ id }) => id === board.revolt?.primary);
  const followers = revoltFails ? board.senators.filter((one) => one.rebel && !victims.includes(one)) : [];

  const inCuria = board.curia.length;
  if (revoltFails) disarmRebels(play);
  for (const victim of victims) bury(play, victim, cause, manner);
  for (const rebel of followers) bury(play, rebel, 'revolt-failed', {});
  if (revoltFails) endCivilWar(play);

  serveWaiting(play, board.curia.slice(inCuria));
  const bereaved = distinct([...victims, ...followers].flatMap(({ seat }) => seat ?? []));
  lookAfterFactions(play, bereaved, manner.punished ?? false);
}

/** Draws chits, and kills those of the exposed whose numbers come up. Returns how many chits came out. */
export function killByChits(
  play: Play,
  size: number,
  exposed: readonly Senator[],
  cause: Cause,
  manner?: Demise,
): number {
  const chits = drawChits(play, size, cause);
  kill(play, hitBy(play, chits, exposed), cause, manner);
  return chits.length;
}

export function brotherOf(board: Board, statesman: string | null): Senator | undefined {
  const brother = isAmong(STATESMAN_IDS, statesman) && STATESMEN[statesman].coexistsWith;
  return brother ? board.senators.find((senator) => senator.statesman === brother) : undefined;
}

function bury(play: Play, senator: Senator, cause: Cause, { noHeir }: Demise): void {
  const { board } = play;
  const { id, seat, family, statesman } = senator;
  const death = { type: 'died' as const, senator: id, seat, cause, heir: null as string | null };
  tell(play, death);
  react(play, 'dies', { senator });
  strip(play, senator);
  remove(board.senators, senator);

  if (isAmong(STATESMAN_IDS, statesman)) board.discards.push(statesman);
  if (!family) return;
  const brother = brotherOf(board, statesman);
  if (brother) {
    goUnder(play, family, brother);
  } else if (senator.leader && seat !== null && !noHeir) {
    const heir = seatFamily(play, family, seat, 'heir');
    nameLeader(play, seat, heir);
    death.heir = heir.id;
  } else {
    board.curia.push(family);
  }
}

function strip(play: Play, senator: Senator): void {
  const { board } = play;
  forfeitConcessions(play, senator, 'death');
  for (const province of provincesOf(board, senator)) vacate(play, province, 'death');
  leaveArmy(play, senator);
  board.allegiances = board.allegiances.filter((allegiance) => allegiance.senator !== senator.id);
  if (senator.openBodyguard) board.discards.push('open-bodyguard');
  if (board.consulForLife?.senator === senator.id) board.consulForLife = null;
  if (board.revolt?.lieutenant === senator.id) board.revolt.lieutenant = null;
}
