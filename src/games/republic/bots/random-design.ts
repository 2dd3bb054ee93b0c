import type { Dice } from '../../../kernel/dice.ts';
import { between, oneOf, shuffled } from '../../../kernel/dice.ts';
import { isAmong } from '../../../kernel/lists.ts';
import { takesAmount } from '../abilities/ability.ts';
import type { AbilityId } from '../abilities/catalogue.ts';
import { ABILITIES, ABILITY_IDS } from '../abilities/catalogue.ts';
import { TARGETS } from '../abilities/targets.ts';
import { checkDesign } from '../design/check.ts';
import type { ChosenAbility, Design, DesignTable } from '../design/design.ts';
import { BUDGET } from '../design/design.ts';
import { billFor } from '../design/price.ts';

const ATTEMPTS = 40;
const MOST_WANTED = 3;

const DRAWBACKS = ABILITY_IDS.filter((id) => ABILITIES[id].cost.points < 0);

/** A target is of his own epoch where there is one, so that he may meet it. */
function withDetails(dice: Dice, id: AbilityId, { epoch }: Design): ChosenAbility {
  const entry = ABILITIES[id];
  if (!entry.target) return takesAmount(entry) ? { id, amount: between(dice, 1, 2) } : { id };
  const timely = TARGETS[entry.target].filter(({ eras }) => isAmong(eras, epoch));
  return { id, target: oneOf(dice, timely.length > 0 ? timely : TARGETS[entry.target]).id };
}

/** A legal list in which any ability can turn up: a few at random, and drawbacks until they are paid for. */
export function randomAbilities(dice: Dice, design: Design, table: DesignTable): ChosenAbility[] {
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const wanted = shuffled(dice, ABILITY_IDS).slice(0, between(dice, 1, MOST_WANTED));
    const abilities = wanted.map((id) => withDetails(dice, id, design));
    for (const id of shuffled(dice, DRAWBACKS)) {
      if (billFor(abilities, table.maxRefund).points <= BUDGET) break;
      if (!wanted.includes(id)) abilities.push(withDetails(dice, id, design));
    }
    if (checkDesign({ ...design, abilities }, table).legal) return abilities;
  }
  return [];
}
