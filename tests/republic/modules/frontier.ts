import { NO_HITS, natural } from '../phases/combat/field.ts';
import { position } from '../position.ts';

export const PROVINCIAL_WARS = { advanced: ['provincial-wars'] };

export const militia = (armies, fleets = 0) => ({ armies, fleets });
export const provinceOf = ({ board }, id = 'gallia-cisalpina') => board.provinces.find((one) => one.id === id);

/** Base 1, 3 armies and 4 legions: with Manlius it adds 1 to a roll against the 1st Gallic War. */
export const evenly = () => ({ militia: militia(3), garrison: { legions: 4 } });
/** Base 2, 10 armies and 4 legions: with Manlius it adds 9. */
export const strongly = () => ({ developed: true, militia: militia(10), garrison: { legions: 4 } });

/** The 1st Cilician Pirates have 8 at sea and 3 on land. Bithynia has 5 + 5 at sea, and 4 + 2 + 2 on land. */
export const pirates = (changes = {}) => ({
  war: 'cilician-pirates-1',
  province: { id: 'bithynia', developed: true, militia: militia(2, 5), garrison: { legions: 2 }, ...changes },
});

/**
 * A Combat Phase in which a province must fight. By default it is undeveloped Gallia Cisalpina (base 1) under Manlius
 * (Military 3, Influence 4, chit 6), against the 1st Gallic War (strength 10, Disaster 13, Standoff 15).
 * `roll` is the natural roll, after which every chit misses; `dice` gives each face instead. `governor` changes him.
 */
export function defence({
  war = 'gallic-1',
  province = {},
  governor = {},
  roll,
  dice = roll ? [...natural(roll), ...NO_HITS] : [],
  wars = [],
  provinces = [],
  senators = {},
  board = {},
  ...given
}) {
  return position({
    phase: 'combat',
    options: PROVINCIAL_WARS,
    wars: [war, ...wars],
    provinces: [{ id: 'gallia-cisalpina', governor: 'manlius', ...province }, ...provinces],
    senators: given.factions ? senators : { manlius: governor, ...senators },
    board: { unrest: 3, treasury: 0, ...board },
    dice,
    ...given,
  });
}

/** Which province fought which war, in order. */
export const fights = (table) => table.told('battle').map(({ province, war }) => [province, war]);

/** The usual factions, with a statesman in place of Manlius. */
export const seating = (statesman) => [
  ['cornelius', 'valerius'],
  ['claudius', statesman],
  ['furius', 'aurelius'],
];
