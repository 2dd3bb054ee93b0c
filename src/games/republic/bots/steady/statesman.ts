import { between, oneOf } from '../../../../kernel/dice.ts';
import { highest, times } from '../../../../kernel/lists.ts';
import type { AbilityId } from '../../abilities/catalogue.ts';
import { checkDesign } from '../../design/check.ts';
import { type ChosenAbility, HIGHEST_NUMBER } from '../../design/design.ts';
import { chanceDealtToRival, statesmenNumbered } from '../../design/numbers.ts';
import { choosing } from '../../setup/designing.ts';
import type { Board } from '../../state/board.ts';
import type { Policy } from './policy.ts';

// Designing a statesman.

// biome-ignore format: lists to scan
const PRAENOMINA = ['Appius', 'Aulus', 'Decimus', 'Gaius', 'Gnaeus', 'Lucius', 'Marcus', 'Publius', 'Quintus', 'Titus'];
// biome-ignore format: lists to scan
const COGNOMINA = ['Balbus', 'Celer', 'Corvus', 'Dentatus', 'Fronto', 'Lupus', 'Naso', 'Priscus', 'Rufus', 'Varus'];

const MILITARY = { least: 1, most: 5 } as const;
/** From this Military he is given a soldier's abilities. */
const SOLDIER = 4;
/** A Loyalty roll this low is mended before anything else is bought. */
const FICKLE = 6;

/** Each spends the whole budget, and uses only abilities that the bot knows how to use. */
const CAREERS: Readonly<Record<'soldier' | 'politician', readonly (readonly ChosenAbility[])[]>> = {
  soldier: [
    [{ id: 'halves-losses' }],
    [{ id: 'extra-military', amount: 1 }],
    [{ id: 'two-veterans' }],
    [{ id: 'doubles-popularity-gains' }, { id: 'extra-influence', amount: 1 }],
    [
      { id: 'admiral', amount: 2 },
      { id: 'good-lieutenant', amount: 1 },
    ],
  ],
  politician: [
    [{ id: 'free-tribune' }],
    [{ id: 'doubles-income' }],
    [{ id: 'extra-influence', amount: 3 }],
    [
      { id: 'persuasive', amount: 2 },
      { id: 'knight-bonus', amount: 1 },
    ],
    [
      { id: 'leader-income', amount: 2 },
      { id: 'extra-influence', amount: 1 },
    ],
    [
      { id: 'claim-concession', target: 'egyptian-grain' },
      { id: 'extra-popularity', amount: 1 },
    ],
  ],
};

/** Drawbacks that he can live with, each of which pays for a point of something else. */
const FOIBLES: readonly AbilityId[] = ['beady-eyed', 'doubles-popularity-losses', 'patrician'];

/** A number is safest if no rival is dealt its family and no printed statesman bears it. */
function safeNumbers({ options: { scenario }, seats }: Board): number[] {
  const numbers = times(HIGHEST_NUMBER, (index) => index + 1);
  const undealt = highest(numbers, (number) => -chanceDealtToRival(number, scenario, seats));
  return highest(undealt, (number) => -statesmenNumbered(number, scenario).length);
}

export const nameStatesman: Policy<'name-statesman'> = ({ board, seat, dice }) => {
  const numbers = safeNumbers(board);
  // Each seat has numbers of its own, so that two bots do not block each other.
  const own = numbers.filter((_, place) => place % board.seats === seat);
  return {
    name: `${oneOf(dice, PRAENOMINA)} ${oneOf(dice, COGNOMINA)}`,
    number: oneOf(dice, own.length > 0 ? own : numbers),
    epoch: board.era,
    military: between(dice, MILITARY.least, MILITARY.most),
  };
};

export const chooseAbilities: Policy<'choose-abilities'> = ({ board, own: { design }, dice }) => {
  if (!design) return null;
  const career = oneOf(dice, CAREERS[design.military >= SOLDIER ? 'soldier' : 'politician']);
  const foible = { id: oneOf(dice, FOIBLES) };
  const mended: ChosenAbility =
    design.loyaltyRoll <= FICKLE ? { id: 'extra-loyalty', amount: 3 } : { id: 'extra-influence', amount: 1 };
  const abilities = [[...career, foible, mended], [...career]].find(
    (list) => checkDesign({ ...design, abilities: list }, board.options).legal,
  );
  return abilities ? choosing(abilities) : null;
};
