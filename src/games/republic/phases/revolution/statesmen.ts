import { align, newSenator } from '../../common/arrivals.ts';
import { concessionsOf, forfeitConcessions } from '../../common/concessions.ts';
import { brotherOf } from '../../common/death.ts';
import type { Ratings } from '../../common/design/check.ts';
import { ratingsOf } from '../../common/design/check.ts';
import type { Ability } from '../../data/abilities/printed.ts';
import { ability, printedAbilities } from '../../data/abilities/printed.ts';
import { ERAS } from '../../data/cards/card.ts';
import { FAMILIES } from '../../data/cards/families.ts';
import type { StatesmanId } from '../../data/cards/ids.ts';
import { STATESMEN } from '../../data/cards/statesmen.ts';
import { SCENARIOS } from '../../data/scenarios.ts';
import { isRating } from '../../effects/abilities.ts';
import { mayOrTell, tellAbilities } from '../../effects/ask.ts';
import type { Play } from '../../engine/play.ts';
import type { Board } from '../../model/board.ts';
import { shared } from '../../model/copy.ts';
import type { TableDesign } from '../../model/design.ts';
import type { SenatorId } from '../../model/parts.ts';
import { tell } from '../../model/scene.ts';
import type { Senator } from '../../model/senator.ts';

/** A statesman as he comes from a hand, printed or designed. */
export interface Newcomer {
  readonly card: string;
  readonly number: number;
  readonly ratings: Ratings;
  readonly abilities: Ability[];
  readonly design: TableDesign | null;
}

export function printedStatesman(id: StatesmanId): Newcomer {
  const printed = STATESMEN[id];
  return { card: id, number: printed.family, ratings: printed, abilities: printedAbilities(id), design: null };
}

export function designedStatesman(design: TableDesign, seat: number): Newcomer {
  const abilities = design.abilities.map(({ id, target, amount }) => ability(id, target, amount));
  return { card: `designed-${seat}`, number: design.number, ratings: ratingsOf(design), abilities, design };
}

/** Why he cannot be played now, or null if he can [1.07.312]. */
export function barredFromPlay(
  board: Board,
  seat: number,
  { card, number, design }: Pick<Newcomer, 'card' | 'number' | 'design'>,
): string | null {
  const begun =
    !design || SCENARIOS[board.options.scenario].mixed || ERAS.indexOf(board.era) >= ERAS.indexOf(design.epoch);
  if (!begun) return 'His epoch has not begun.';
  if (brotherOf(board, card)) return null;
  const bearer = board.senators.find((senator) => senator.number === number);
  if (bearer?.statesman) return 'A statesman of his family is in play.';
  return bearer && bearer.seat !== null && bearer.seat !== seat ? 'Another faction holds his family.' : null;
}

export function playStatesman(play: Play, seat: number, { card, number, ratings, abilities, design }: Newcomer): void {
  const { board } = play;
  const fresh = newSenator(play.state, card, number, ratings);
  const family = board.senators.find((senator) => senator.number === number && senator.statesman === null);
  const senator = family ?? fresh;
  tell(play, {
    type: 'statesman-played',
    seat,
    senator: fresh.id,
    onto: family?.id ?? null,
    design: design && shared(design),
  });

  if (family) takeOver(board, family, fresh);
  else board.senators.push(fresh);
  senator.statesman = card;
  senator.abilities = abilities;
  if (senator.seat !== seat) align(play, senator, seat, 'statesman');

  const ratingsBought = abilities.filter(({ id }) => isRating(id)).map(({ id }) => ({ source: id }));
  tellAbilities(play, senator, ratingsBought);
  if (concessionsOf(board, senator).length > 0 && !mayOrTell(play, 'hold-concession', senator)) {
    forfeitConcessions(play, senator, 'statesman');
  }
}

/** He keeps his own ratings and the better of the two standings, and steps into everything else. */
function takeOver(
  board: Board,
  family: Senator,
  { id, military, oratory, loyalty, influence, popularity }: Senator,
): void {
  const old = family.id;
  const renamed = <Id extends SenatorId | null>(one: Id) => (one === old ? id : one);
  // What disbanding has added to the family's Oratory passes to him, like a marker [2.04.2].
  const earned = family.family ? family.oratory - FAMILIES[family.family].oratory : 0;
  Object.assign(family, { id, military, oratory: oratory + earned, loyalty });
  family.influence = Math.max(family.influence, influence);
  family.popularity = Math.max(family.popularity, popularity);

  for (const concession of board.concessions) concession.holder = renamed(concession.holder);
  for (const province of board.provinces) province.governor = renamed(province.governor);
  for (const bequest of board.bequests) bequest.consul = renamed(bequest.consul);
  for (const leader of board.leaders) leader.ally = renamed(leader.ally);
  for (const record of [...board.exGovernors, ...board.plunder, ...board.allegiances])
    record.senator = renamed(record.senator);
  for (const command of board.commands) {
    command.commander = renamed(command.commander);
    command.masterOfHorse = renamed(command.masterOfHorse);
  }
  const { revolt, consulForLife } = board;
  if (revolt) Object.assign(revolt, { primary: renamed(revolt.primary), lieutenant: renamed(revolt.lieutenant) });
  if (consulForLife) {
    board.consulForLife = {
      senator: renamed(consulForLife.senator),
      contenders: consulForLife.contenders.map(renamed),
    };
  }
}
