import { NO_HITS, natural } from '../phases/combat/field.ts';
import { position } from '../position.ts';
import { militia } from './frontier.ts';

export const REBEL_GOVERNORS = { advanced: ['provincial-wars', 'rebel-governors'] };

/** Base 2 and no navy. With 3 armies and 3 legions it has 8 on land. */
export const sicilia = (changes = {}) => ({ id: 'sicilia', militia: militia(3), garrison: { legions: 3 }, ...changes });
/** Base 4 on land and 5 at sea. */
export const syria = (changes = {}) => ({ id: 'syria', ...changes });

/**
 * A game in which a governor leads a revolt. By default he is Julius (Military 4, chit 4, seat 1), at home in Sicilia.
 * `province` changes his, and is null if he is a commander. `others` are the Secondary Rebels' provinces, `marching` is
 * what the Primary Rebel has with him outside his own, and `loyal` are Rome's provinces.
 */
export function rebellion({
  primary = 'julius',
  province = {},
  others = [],
  loyal = [],
  marching,
  wars = [],
  ...given
}) {
  const own = province && { ...(province.id ? province : sicilia(province)), governor: primary };
  const held = own ? [own, ...others] : others;
  const fronts = held.filter(({ expedition }) => expedition !== 'landed');
  const { roll, dice = roll ? [...natural(roll), ...NO_HITS] : [], senators = {}, board } = given;
  return position({
    options: REBEL_GOVERNORS,
    provinces: [...held, ...loyal],
    wars: [...fronts.map(({ id }) => ({ id, status: 'rebel-held', revolt: true })), ...wars],
    revolt: { primary, secondaries: others.map(({ governor }) => governor), ...marching },
    ...given,
    senators: own?.expedition ? { ...senators, [primary]: { place: 'army', ...senators[primary] } } : senators,
    board: { unrest: 3, treasury: 100, ...board },
    dice,
  });
}

function attack(target, army, { senators = {}, commands = [], ...given }) {
  return rebellion({
    phase: 'combat',
    commands: [{ commander: 'cornelius', target, ...army }, ...commands],
    senators: { ...senators, cornelius: { office: 'field-consul', ...senators.cornelius } },
    ...given,
  });
}

/** Cornelius (Military 4) attacks a rebel province. With the usual forces nothing is added to his roll. */
export const siege = ({ army = { legions: 8 }, target, ...given } = {}) =>
  attack(target ?? given.province?.id ?? 'sicilia', army, given);

export const LANDED = { expedition: 'landed', militia: militia(0), garrison: {} };

/** He meets the governor in Italy. With the usual forces nothing is added to his roll. */
export const march = ({ army = { legions: 6 }, ...given } = {}) =>
  attack('civil-war', army, { province: LANDED, marching: { legions: 3, militia: militia(3) }, ...given });

/** The rebels' part of a Revenue Phase, in Syria unless it is said otherwise. It stops at their first choice. */
export const collecting = (given) =>
  rebellion({
    phase: 'revenue',
    steps: [{ type: 'rebel-revenue', stage: 'collect', provinces: [] }],
    province: syria(),
    ...given,
  });

export const courses = (table) => table.told('expedition').map(({ course }) => course);
