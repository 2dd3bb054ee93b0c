import { misses, position } from '../../position.ts';

/** Three faces that add up to a natural roll. */
export function natural(total) {
  const black = Math.min(6, total - 2);
  const white = Math.min(6, total - black - 1);
  return [black, white, total - black - white];
}

/** Chits enough for any battle of these tests, none of which hits the usual senators. */
export const NO_HITS = misses(25);

/**
 * A Combat Phase in which a Field Consul, or a Dictator with his `masterOfHorse`, attacks one war. By default he is
 * Cornelius (Military 4, Influence 5) and it is the 1st Gallic War (strength 10, Disaster 13, Standoff 15).
 * `roll` is the natural roll, after which every chit misses; `dice` gives each face instead. `general` changes him.
 */
export function battle({
  war = 'gallic-1',
  commander = 'cornelius',
  general = {},
  masterOfHorse,
  legions,
  veterans,
  fleets,
  roll,
  dice = roll ? [...natural(roll), ...NO_HITS] : [],
  wars = [],
  commands = [],
  senators = {},
  board = {},
  ...given
}) {
  return position({
    phase: 'combat',
    wars: [war, ...wars],
    commands: [{ commander, target: war.id ?? war, masterOfHorse, legions, veterans, fleets }, ...commands],
    senators: { ...senators, [commander]: { office: masterOfHorse ? 'dictator' : 'field-consul', ...general } },
    board: { unrest: 3, treasury: 0, ...board },
    dice,
    ...given,
  });
}

/** The usual factions, with a statesman at the head of the first in place of its families. */
export const ledBy = (statesman) => ({
  commander: statesman,
  factions: [
    [statesman, 'valerius'],
    ['claudius', 'manlius'],
    ['furius', 'aurelius'],
  ],
});

export const LATE = { scenario: 'late' };

export const results = (table) => table.told('battle').map(({ result }) => result);
export const totals = (table) => table.told('battle').map(({ total }) => total);
export const chitsDrawn = (table) => table.told('chits-drawn').flatMap(({ chits }) => chits).length;
export const force = (legions, fleets = 0, veterans = []) => ({ legions, fleets, veterans });
export const forceOf = (table, id) => table.board.commands.find(({ commander }) => commander === id)?.force;
export const warOf = (table, id) => table.board.wars.find((war) => war.id === id);

/** The units that battles cost a commander, a veteran counting as one legion. */
export function lossesOf(table, id = 'cornelius') {
  const lost = { legions: 0, fleets: 0 };
  for (const event of table.told('units-lost').filter(({ at }) => at === id)) {
    lost.legions += event.force.legions + event.force.veterans.length;
    lost.fleets += event.force.fleets;
  }
  return lost;
}
