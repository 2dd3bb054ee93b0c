import { between, type Dice, shuffled } from '../../../../kernel/dice.ts';
import { checkDesign } from '../../common/design/check.ts';
import { BUDGET, type ChosenAbility, type Design, type DesignTable } from '../../common/design/design.ts';
import { asIfNumbered } from '../../common/design/numbers.ts';
import { billFor } from '../../common/design/price.ts';
import { ABILITY_IDS, DRAWBACKS } from '../../data/abilities/catalogue.ts';
import { withDetails } from '../designs.ts';

const ATTEMPTS = 40;
const MOST_WANTED = 4;

/** A legal list in which any ability can turn up: a few at random, and drawbacks until they are paid for. */
export function randomAbilities(dice: Dice, design: Design, table: DesignTable): ChosenAbility[] {
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const wanted = shuffled(dice, ABILITY_IDS).slice(0, between(dice, 1, MOST_WANTED));
    const abilities = wanted.flatMap((id) => withDetails(dice, id, design));
    for (const id of shuffled(dice, DRAWBACKS)) {
      if (billFor(abilities, table.maxRefund).points <= BUDGET) break;
      if (!wanted.includes(id)) abilities.push(...withDetails(dice, id, design));
    }
    if (checkDesign({ ...asIfNumbered(design), abilities }, table).legal) return abilities;
  }
  return [];
}
