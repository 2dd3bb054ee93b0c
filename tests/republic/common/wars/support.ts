import { strengthOf } from '../../../../src/games/republic/common/wars/strength.ts';
import { faces } from '../../phases/forum/support.ts';
import { position } from '../../position.ts';

const veteransOf = (count) => Array.from({ length: count }, (_, legion) => legion + 1);

/**
 * A Combat Phase in which Claudius attacks the war on land, beside any other `wars`. Unless a `roll` and `legions` are
 * given he wins without loss: no card has 3 for a number. `after` are the dice that follow the battle's.
 */
export function conquer(
  war,
  { wars = [], roll = 3, after = [], legions, fleets = 10, commander = 'claudius', ...given } = {},
) {
  const target = { navalVictory: true, ...(typeof war === 'string' ? { id: war } : war) };
  const army = legions === undefined ? { veterans: veteransOf(25) } : { legions };
  return position({
    phase: 'combat',
    wars: [target, ...wars],
    commands: [{ commander, target: target.id, fleets, ...army }],
    dice: [...faces(3, roll), ...after],
    ...given,
  }).skipTo();
}

export const landStrengths = ({ board }) =>
  Object.fromEntries(board.wars.map((war) => [war.id, strengthOf(board, war, 'land')]));

/** The last moment of a Revolution Phase. */
export const endRevolution = (given) => position({ phase: 'revolution', stage: 'end', ...given });
