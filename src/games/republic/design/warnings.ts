import { listed } from '../../../kernel/words.ts';
import { takesAmount } from '../abilities/ability.ts';
import { ABILITIES, type AbilityId } from '../abilities/catalogue.ts';
import type { Target } from '../abilities/targets.ts';
import { ERAS, type Era, isEra } from '../cards/card.ts';
import { SCENARIOS } from '../scenarios.ts';
import {
  amountOf,
  type ChosenAbility,
  type Design,
  type DesignTable,
  HIGHEST_POPULARITY,
  targetOf,
  titleOf,
} from './design.ts';
import { statesmenNumbered } from './numbers.ts';
import { type Bill, inPoints } from './price.ts';

const CLASHES: readonly { wasted: AbilityId; beside: AbilityId; because: string }[] = [
  { wasted: 'two-veterans', beside: 'totally-uninspiring', because: 'he makes no veterans' },
  { wasted: 'uninspiring', beside: 'totally-uninspiring', because: 'he makes no veterans' },
  { wasted: 'claim-concession', beside: 'pure', because: 'he can hold no concession' },
  { wasted: 'very-corrupt-governor', beside: 'pure', because: 'he takes no spoils' },
];

const AVOIDING: readonly AbilityId[] = ['avoid-war', 'avoid-series', 'avoid-leader'];

/** Each choice that is legal but probably not what its designer wanted, as a sentence. */
export function* warningsOf(design: Design, table: DesignTable, bill: Bill): Generator<string> {
  const has = (id: AbilityId) => design.abilities.some((chosen) => chosen.id === id);

  for (const { wasted, beside, because } of CLASHES) {
    if (has(wasted) && has(beside)) {
      yield `${ABILITIES[wasted].name} does nothing beside ${ABILITIES[beside].name}: ${because}.`;
    }
  }
  if (has('avoids-as-master-of-horse') && !AVOIDING.some(has)) {
    yield `${ABILITIES['avoids-as-master-of-horse'].name} does nothing until he avoids a war, a series or a leader.`;
  }
  for (const chosen of design.abilities) {
    yield* amountWarnings(chosen);
    const target = targetOf(chosen);
    if (target) yield* targetWarnings(chosen, target, design, table);
  }
  if (bill.withheld > 0) {
    yield `This table caps refunds at ${inPoints(bill.refunded)}, so ${inPoints(bill.withheld)} of drawbacks bought nothing.`;
  }
}

function* amountWarnings(chosen: ChosenAbility): Generator<string> {
  const ability = ABILITIES[chosen.id];
  if (takesAmount(ability) && chosen.amount === undefined) yield `${ability.name} has no amount, so it counts as 1.`;
  if (chosen.id === 'extra-popularity' && amountOf(chosen) > HIGHEST_POPULARITY) {
    yield `Popularity stops at ${HIGHEST_POPULARITY}, so the rest of ${titleOf(chosen)} is wasted.`;
  }
}

function* targetWarnings({ id }: ChosenAbility, target: Target, design: Design, table: DesignTable): Generator<string> {
  if (AVOIDING.includes(id) && isEra(design.epoch)) {
    const likely = erasAhead(design.epoch, table);
    if (!target.eras.some((era) => likely.includes(era))) {
      const epochs = `${listed(target.eras)} ${target.eras.length > 1 ? 'epochs' : 'epoch'}`;
      const foe = id === 'avoid-leader' ? target.name : `the ${target.name}`;
      yield `He is of the ${design.epoch} epoch and may never meet ${foe}, of the ${epochs}.`;
    }
  }
  if (id === 'avoid-war') {
    const series = design.abilities
      .filter((other) => other.id === 'avoid-series')
      .map(targetOf)
      .find((other) => other?.wars.some((war) => war === target.id));
    if (series) yield `Avoiding the ${target.name} adds nothing: he already avoids all the ${series.name}.`;
  }
  if (id === 'rival' && statesmenNumbered(design.number).some((statesman) => statesman.id === target.id)) {
    yield `His rival ${target.name} shares his number, so the two can never be in play together.`;
  }
}

/** The decks that can still be drawn from once a statesman of this epoch is playable. */
function erasAhead(epoch: Era, { scenario }: DesignTable): readonly Era[] {
  if (!scenario) return [epoch];
  const { epochs, mixed } = SCENARIOS[scenario];
  return mixed ? epochs : ERAS.slice(ERAS.indexOf(epoch)).filter((era) => era === epoch || epochs.includes(era));
}
