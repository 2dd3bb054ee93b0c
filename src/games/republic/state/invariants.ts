import { isAmong, sumOf } from '../../../kernel/lists.ts';
import { COUNTERS, everyForce, legionsIn } from '../basics/forces.ts';
import { findSenator, idsOf } from '../basics/senators.ts';
import { MOST_POPULARITY } from '../basics/standing.ts';
import { DECKS } from '../cards/decks.ts';
import { STATESMAN_IDS } from '../cards/ids.ts';
import { findCommand } from '../wars/commands.ts';
import { cardOfWar } from '../wars/series.ts';
import type { Board } from './board.ts';
import type { Senator } from './senator.ts';
import type { State } from './state.ts';

const BOX = Object.values(DECKS).flatMap((cards) => cards.map(({ id }) => id));

/** Every card that is anywhere, once for each place that it is in. */
function cardsInPlay({ board, factions, drawPile, unused }: State): string[] {
  return [
    ...unused,
    ...drawPile.map(({ card }) => card),
    ...factions.flatMap(({ hand }) => hand),
    ...board.discards,
    ...board.curia,
    ...board.senators.flatMap(({ family, statesman, openBodyguard }) => [
      ...(family ? [family] : []),
      ...(isAmong(STATESMAN_IDS, statesman) ? [statesman] : []),
      ...(openBodyguard ? ['open-bodyguard'] : []),
    ]),
    ...board.wars.map(({ id }) => id).filter((id) => cardOfWar(id)),
    ...[...board.concessions, ...board.leaders, ...board.laws, ...board.bequests].map(({ id }) => id),
    ...(board.eraEnds && !board.discards.includes('era-ends') ? ['era-ends'] : []),
  ];
}

function misplacedCard(state: State): string | undefined {
  if (state.board.phase === 'setup' && state.board.senators.length === 0) return undefined;
  const surplus = new Map<string, number>();
  for (const card of cardsInPlay(state)) surplus.set(card, (surplus.get(card) ?? 0) + 1);
  for (const card of BOX) surplus.set(card, (surplus.get(card) ?? 0) - 1);
  return [...surplus].find(([, count]) => count !== 0)?.[0];
}

function placeOf(board: Board, senator: Senator): Senator['place'] {
  if (senator.captor) return 'captivity';
  if (board.provinces.some(({ governor, byLegate }) => governor === senator.id && !byLegate)) return 'province';
  const serves = board.commands.some(
    ({ commander, masterOfHorse }) => senator.id === commander || senator.id === masterOfHorse,
  );
  return serves || senator.rebel ? 'army' : 'rome';
}

const isDistinct = (items: readonly unknown[]) => new Set(items).size === items.length;

function* faults(state: State): Generator<string | false | undefined> {
  const { board, factions } = state;
  const { senators, pool, commands, revolt } = board;
  const card = misplacedCard(state);
  yield card && `${card} is not in exactly one place`;

  const forces = everyForce(board);
  const veterans = forces.flatMap((force) => force.veterans);
  yield sumOf(forces, legionsIn) + pool.legions !== COUNTERS && 'there are not 25 legions';
  yield sumOf(forces, ({ fleets }) => fleets) + pool.fleets !== COUNTERS && 'there are not 25 fleets';
  yield [...forces, pool].some(({ legions, fleets }) => legions < 0 || fleets < 0) && 'a force is negative';
  yield !isDistinct(veterans) && 'a veteran is in two places';
  yield board.allegiances.some(({ legion }) => !veterans.includes(legion)) && 'a lost legion has an allegiance';

  const purses = [
    board.treasury,
    ...factions.map(({ treasury }) => treasury),
    ...senators.map(({ talents }) => talents),
  ];
  yield !purses.every((talents) => Number.isInteger(talents) && talents >= 0) && 'a purse is negative';
  yield board.unrest < 0 && 'Unrest is negative';

  const offices = senators.flatMap(({ office }) => (office && office !== 'proconsul' ? office : []));
  yield !isDistinct(offices) && 'an office has two holders';
  yield !isDistinct(senators.filter(({ leader }) => leader).map(({ seat }) => seat)) && 'a faction has two leaders';
  yield !isDistinct(idsOf(senators)) && 'two senators share an id';
  yield senators.some(({ rebel }) => rebel) !== (revolt !== null) && 'rebels and revolt do not go together';
  for (const senator of senators) {
    const { id, influence, knights, popularity, seat, office } = senator;
    yield (influence < 0 || knights < 0 || Math.abs(popularity) > MOST_POPULARITY) && `${id} has a figure out of range`;
    yield seat !== null && board.out.includes(seat) && `${id} is of a faction that is out`;
    yield senator.place !== placeOf(board, senator) && `${id} is not where his duties put him`;
    yield office === 'proconsul' && !findCommand(board, id) && `${id} is a Proconsul with no command`;
  }

  const named = [
    ...commands.flatMap(({ commander, masterOfHorse }) => [commander, masterOfHorse]),
    ...board.concessions.map(({ holder }) => holder),
    ...board.provinces.map(({ governor }) => governor),
    ...board.allegiances.map(({ senator }) => senator),
    ...(revolt ? [revolt.primary, revolt.lieutenant] : []),
    board.consulForLife?.senator,
  ];
  const ghost = named.find((id) => id && !findSenator(board, id));
  yield ghost ? `${ghost} is dead, and still holds something` : false;
}

/** What is wrong with a state that no legal play could have reached, or null. Simulations can check it at every step. */
export function brokenInvariant(state: State): string | null {
  for (const fault of faults(state)) if (fault) return fault;
  return null;
}
