import { withDetails } from '../../../games/republic/bots/designs.ts';
import { amountOf, BUDGET, type ChosenAbility, type Design } from '../../../games/republic/common/design/design.ts';
import { billFor } from '../../../games/republic/common/design/price.ts';
import { ABILITIES, ABILITY_IDS, type AbilityId, DRAWBACKS } from '../../../games/republic/data/abilities/catalogue.ts';
import type { Quantities } from '../../../games/republic/effects/queries.ts';
import { between, type Dice, shuffled } from '../../../kernel/dice.ts';

// Designs are fuller than a player's, as each ability is measured only as well as it is common. They also spend
// unevenly: if all spent the whole budget, an ability could not be told from the others that it crowds out.

const MOST_BOUGHT = 6;
/** Taken whether or not their refund is needed. */
const MOST_SPARE_DRAWBACKS = 5;

function changing(...queries: (keyof Quantities)[]): AbilityId[] {
  return ABILITY_IDS.filter((id) => {
    const { does } = ABILITIES[id];
    return typeof does === 'object' && 'changes' in does && queries.some((query) => does.changes.includes(query));
  });
}

/** Those that bear on the same roll or gain. Any one would hide what another does, so no design has two. */
const OVERLAPS: readonly (readonly AbilityId[])[] = [
  changing('knight-roll'),
  changing('appeal-dice', 'appeal-roll'),
  ['two-veterans', 'uninspiring', 'totally-uninspiring'],
  ['pure', 'claim-concession'],
  ['pure', 'very-corrupt-governor'],
];

export const BOUGHT = ABILITY_IDS.filter((id) => !DRAWBACKS.includes(id));

/** How many times over it is paid for: 2 for Admiral +2, and for Extra Loyalty +6. */
export function unitsOf(chosen: ChosenAbility): number {
  const { cost } = ABILITIES[chosen.id];
  return cost.by === 'amount' ? amountOf(chosen) / cost.step : 1;
}

/** A legal list, drawn with no regard to his ratings or to what would suit him. */
export function drawAbilities(dice: Dice, design: Design, maxRefund?: number): ChosenAbility[] {
  const add = (list: ChosenAbility[], id: AbilityId) => [
    ...list,
    ...drawDetails(dice, id, design).filter((chosen) => fits(chosen.id, list)),
  ];
  const bought = shuffled(dice, BOUGHT).slice(0, between(dice, 1, MOST_BOUGHT));
  const drawbacks = shuffled(dice, DRAWBACKS);
  const spare = between(dice, 0, MOST_SPARE_DRAWBACKS);

  // The last drawn is given up first, so that a dear ability is not much rarer than a cheap one.
  for (; ; bought.pop()) {
    let list = [...bought, ...drawbacks.slice(0, spare)].reduce(add, []);
    const isPaid = () => billFor(list, maxRefund).points <= BUDGET;
    for (const id of drawbacks.slice(spare)) if (!isPaid()) list = add(list, id);
    if (isPaid()) return list;
  }
}

function fits(id: AbilityId, list: readonly ChosenAbility[]): boolean {
  const overlapping = OVERLAPS.filter((ids) => ids.includes(id)).flat();
  return list.every((other) => other.id !== id && !overlapping.includes(other.id));
}

/** An amount is a whole number of units, up to what the budget alone would buy. */
function drawDetails(dice: Dice, id: AbilityId, design: Design): ChosenAbility[] {
  const { cost } = ABILITIES[id];
  if (cost.by !== 'amount') return withDetails(dice, id, design);
  return [{ id, amount: cost.step * between(dice, 1, Math.floor(BUDGET / cost.points)) }];
}
