import { allocation, choice, type Field, number, subset } from '../../../kernel/decision.ts';
import { frozen } from '../../../kernel/json.ts';
import { remove, sum } from '../../../kernel/lists.ts';
import { printable } from '../../../kernel/words.ts';
import { takesAmount } from '../abilities/ability.ts';
import { ABILITIES, ABILITY_IDS, type AbilityId } from '../abilities/catalogue.ts';
import { TARGETS } from '../abilities/targets.ts';
import type { Answers } from '../actions.ts';
import { secretsOf } from '../basics/factions.ts';
import { throwDice } from '../basics/rolls.ts';
import { checkDesign } from '../design/check.ts';
import { type ChosenAbility, HIGHEST_NUMBER, LONGEST_NAME, RATING_POINTS } from '../design/design.ts';
import { tell } from '../flow/play.ts';
import { alwaysAsked, type Procedure, question } from '../flow/procedure.ts';
import type { View } from '../flow/view.ts';
import { SCENARIOS } from '../scenarios.ts';

/** More of one ability than every drawback together could pay for. */
const MOST_AMOUNT = 50;

const ABILITY_FIELDS: readonly Field[] = frozen([
  subset(
    'abilities',
    ABILITY_IDS.filter((id) => !takesAmount(ABILITIES[id])).flatMap((id) => {
      const { target } = ABILITIES[id];
      return target ? TARGETS[target].map((one) => `${id}:${one.id}`) : id;
    }),
  ),
  allocation(
    'amounts',
    ABILITY_IDS.filter((id) => takesAmount(ABILITIES[id])).map((to) => ({ to, max: MOST_AMOUNT })),
  ),
]);

export function abilitiesIn({ abilities, amounts }: Answers['choose-abilities']): ChosenAbility[] {
  return [
    ...abilities.map((named): ChosenAbility => {
      const [id, target] = named.split(':') as [AbilityId, string?];
      return target ? { id, target } : { id };
    }),
    ...Object.entries(amounts).flatMap(([id, amount]) => (amount ? { id: id as AbilityId, amount } : [])),
  ];
}

/** The answer that chooses these abilities. */
export function choosing(chosen: readonly ChosenAbility[]): Answers['choose-abilities'] {
  const counted = chosen.filter(({ id }) => takesAmount(ABILITIES[id]));
  return {
    abilities: chosen
      .filter((one) => !counted.includes(one))
      .map(({ id, target }) => (target ? `${id}:${target}` : id)),
    amounts: Object.fromEntries(counted.map(({ id, amount = 1 }) => [id, amount])),
  };
}

export function faultInName(_: View, { name }: Answers['name-statesman']): string | null {
  return printable(name) === name ? null : 'His name holds a line break or a control character.';
}

export function faultInAbilities({ own, board }: View, answer: Answers['choose-abilities']): string | null {
  if (!own?.design) return null;
  return checkDesign({ ...own.design, abilities: abilitiesIn(answer) }, board.options).problems[0] ?? null;
}

/** Each player fixes who his statesman is, sees the dice, and then chooses his abilities. All of it is secret. */
export const design: Procedure<'design'> = {
  stages: {
    design: {
      together: true,
      questions: [
        question('name-statesman', {
          unasked: alwaysAsked,
          who: (state, { designing }) => designing.filter((seat) => !secretsOf(state, seat).design),
          form: ({ board }, _, seat) => ({
            fields: [
              { kind: 'text', name: 'name', minLength: 1, maxLength: LONGEST_NAME },
              number('number', 1, HIGHEST_NUMBER),
              choice('epoch', SCENARIOS[board.options.scenario].epochs),
              number('military', 0, RATING_POINTS),
            ],
            fallback: {
              name: 'Novus Homo',
              number: HIGHEST_NUMBER - seat,
              epoch: board.era,
              military: RATING_POINTS / 2,
            },
          }),
          answer(play, _, seat, { name, number, epoch, military }) {
            const rolls = { loyaltyRoll: sum(throwDice(play, 2)), influenceRoll: sum(throwDice(play, 1)) };
            const oratory = RATING_POINTS - military;
            const identity = { name: name.trim(), number, epoch, military, oratory };
            secretsOf(play.state, seat).design = { ...identity, ...rolls, abilities: [] };
            tell(play, { type: 'design-rolled', seat, ...rolls, audience: [seat] });
            return 'again';
          },
        }),

        question('choose-abilities', {
          unasked: alwaysAsked,
          who: (state, { designing }) => designing.filter((seat) => secretsOf(state, seat).design),
          form: () => ({ fields: ABILITY_FIELDS, fallback: { abilities: [], amounts: {} } }),
          answer(play, step, seat, answer) {
            const secrets = secretsOf(play.state, seat);
            secrets.design &&= frozen({ ...secrets.design, abilities: abilitiesIn(answer) });
            remove(step.designing, seat);
            tell(play, { type: 'design-finished', seat });
            return 'again';
          },
        }),
      ],
    },
  },
};
