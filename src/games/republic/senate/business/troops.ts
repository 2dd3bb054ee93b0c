import { distinct, isAmong } from '../../../../kernel/lists.ts';
import type { MovementAnswer } from '../../actions.ts';
import { forceOf, legionsIn } from '../../basics/forces.ts';
import { getSenator, holderOf, isPresent } from '../../basics/senators.ts';
import { OTHER_IDS } from '../../cards/ids.ts';
import { OTHER_CARDS } from '../../cards/other.ts';
import { battleAt } from '../../combat/battle.ts';
import { total } from '../../modifiers.ts';
import type { Board, Command } from '../../state/board.ts';
import { copyBoard } from '../../state/copy.ts';
import type { SenatorId } from '../../state/parts.ts';
import { armyOf } from '../../wars/armies.ts';
import { findCommand, getCommand } from '../../wars/commands.ts';
import { unfitFor } from '../../wars/fielding.ts';
import { findWar, neglectedBefore } from '../../wars/series.ts';
import { chairOf, moveAgenda } from '../sitting.ts';
import type { Business, BusinessOf, Movement } from './motions.ts';
import { lieutenantOf, moveTroops } from './movements.ts';
import type { BusinessRules } from './rules.ts';
import { bundleKey, forceKey, MORE } from './rules.ts';
import { movementField } from './troop-form.ts';

/** The board as it would stand after these items, since a motion is judged by where it leads [1.09.64]. */
export function rehearse(board: Board, items: readonly Movement[]): { after: Board; fault: string | null } {
  const after = copyBoard(board);
  return { after, fault: moveTroops({ board: after, events: [] }, items) };
}

/** The commands that the motion creates or weakens. */
function commandsTouched(after: Board, items: readonly Movement[]): Command[] {
  return items.flatMap((item) => {
    if ('commander' in item) return getCommand(after, item.commander);
    return (item.move === 'withdraw' && findCommand(after, item.proconsul)) || [];
  });
}

function faultInPosition(after: Board, items: readonly Movement[]): string | null {
  const fieldConsul = holderOf(after, 'field-consul');
  for (const { commander, target, force } of commandsTouched(after, items)) {
    const { office } = getSenator(after, commander);
    if (office === 'rome-consul' && fieldConsul && isPresent(fieldConsul)) {
      return 'The Rome Consul can go only with the Field Consul, or after him.';
    }
    const war = findWar(after, target);
    const unfit = war && unfitFor(after, war, force);
    if (unfit) return unfit;
    const escort = isAmong(OTHER_IDS, target) ? (OTHER_CARDS[target].legions ?? 0) : 0;
    if (legionsIn(force) < escort) return `Fetching a bequest takes ${escort} legions.`;
    // A New Alliance may yet take one such war away.
    const excused = after.events['new-alliance'] > 0 ? 1 : 0;
    if (war && office !== 'proconsul' && neglectedBefore(after, war).length > excused) {
      return 'An earlier war of that series must have a commander first.';
    }
  }
  return null;
}

/** A commander whose first battle would be against the odds must agree to it [1.09.643]. */
function isOutmatched(board: Board, command: Command): boolean {
  const war = findWar(board, command.target);
  if (!war) return false;
  const { rome, enemy } = battleAt(board, armyOf(board, command), war);
  return total(rome) < total(enemy);
}

function faultIn(board: Board, { items }: BusinessOf<'troops'>, unfinished: boolean): string | null {
  const { after, fault } = rehearse(board, items);
  return fault ?? (unfinished ? null : faultInPosition(after, items));
}

function readMovement({ move, commander, proconsul, target, war, province, ...units }: MovementAnswer): Movement {
  const named = Object.entries({ commander, proconsul, target, war, province }).filter(([, id]) => id !== undefined);
  // The form has asked for exactly the names that this move needs.
  return { move, ...Object.fromEntries(named), ...(move !== 'recall' && { force: forceOf(units) }) } as Movement;
}

/** Sorted, because loading a save can change the order of an item's fields. */
function movementKey(board: Board, item: Movement): string {
  return Object.entries(item)
    .map(([name, part]) => `${name}=${typeof part === 'string' ? part : forceKey(board, part)}`)
    .sort()
    .join(' ');
}

/** Everyone whom the business would send out of Rome with an army. */
export function sentToWar(board: Board, business: Business): SenatorId[] {
  if (business.kind !== 'troops') return [];
  return business.items.flatMap((item) => {
    if (!('commander' in item)) return [];
    const master = lieutenantOf(board, item.commander);
    return master ? [item.commander, master.id] : item.commander;
  });
}

export const troops: BusinessRules<'troops'> = {
  offer(board, { draft }) {
    const field = movementField(draft ? rehearse(board, draft.items).after : board);
    return field && [field, MORE];
  },
  read: (answer, draft) => ({ kind: 'troops', items: [...(draft?.items ?? []), readMovement(answer)] }),
  fault: faultIn,
  key: (board, { items }) =>
    bundleKey(
      'troops',
      items.map((item) => movementKey(board, item)),
    ),
  consents(board, { items }) {
    const { after } = rehearse(board, items);
    const outmatched = commandsTouched(after, items).filter((command) => isOutmatched(after, command));
    return distinct(outmatched.map(({ commander }) => commander));
  },
  subjects: sentToWar,
  stands: (board, business) => faultIn(board, business, false) === null,
  pass(play, { items }) {
    const chair = chairOf(play.board);
    moveTroops(play, items);
    if (chair && !isPresent(chair)) moveAgenda(play, 'closed');
  },
};
