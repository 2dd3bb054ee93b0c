import { misses, position } from '../../position.ts';
import { natural } from '../combat/field.ts';

/**
 * The declarations of a Revolution Phase. `victors` are commands that have won on land, and Cornelius (Military 4) is
 * the Field Consul unless `senators` says otherwise.
 */
export function declarations({ victors, commands = [], senators = {}, ...given }) {
  return position({
    phase: 'revolution',
    stage: 'declare',
    commands: [...victors.map((victor) => ({ commander: 'cornelius', target: null, ...victor })), ...commands],
    senators: { ...senators, cornelius: { office: 'field-consul', ...senators.cornelius } },
    ...given,
  });
}

export function testLegions(table, victor, dice, bribes = {}) {
  const answer = { victor, course: 'test', legions: 0, veterans: [], borrowed: 0, ...bribes };
  return table.roll(dice).answer('victor-returns', answer);
}

/** Every legion that has to roll follows him, and he declares. */
export function declare(table, victor, waverers) {
  return testLegions(table, victor, Array(waverers).fill(6)).answer('declare-revolt', { revolt: true });
}

/**
 * A Combat Phase in which Cornelius, as Field Consul, attacks the rebel Julius. Both have Military 4 unless `senators`
 * says otherwise. `rebels` changes the revolt, and `army` the command.
 */
export function civilWar({ rebels, army, roll, chits = misses(12), senators = {}, commands = [], board, ...given }) {
  return position({
    phase: 'combat',
    revolt: { primary: 'julius', ...rebels },
    commands: [{ commander: 'cornelius', target: 'civil-war', ...army }, ...commands],
    senators: { ...senators, cornelius: { office: 'field-consul', ...senators.cornelius } },
    board: { unrest: 3, ...board },
    dice: roll ? [...natural(roll), ...chits] : [],
    ...given,
  });
}

/** The values that a choice of a decision offers. */
export const offered = (field) => field.options.map(({ value }) => value);
