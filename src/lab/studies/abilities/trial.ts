import { z } from 'zod';
import { playableStatesman } from '../../../games/republic/bots/designs.ts';
import { type Design, RATING_POINTS } from '../../../games/republic/common/design/design.ts';
import { ABILITY_IDS } from '../../../games/republic/data/abilities/catalogue.ts';
import type { RepublicTypes } from '../../../games/republic/engine/view.ts';
import { republic } from '../../../games/republic/game.ts';
import { choosing } from '../../../games/republic/phases/setup/designing.ts';
import { between, type Dice, seededDice } from '../../../kernel/dice.ts';
import { times } from '../../../kernel/lists.ts';
import { type Match, startMatch } from '../../../kernel/match.ts';
import { botsFor } from '../../line-up.ts';
import { type Onlooker, playBefore } from '../../play-out.ts';
import { abilitiesApplied, abilitiesOffered, type Met, OFFERING } from '../../republic-observer.ts';
import { count, type Tally } from '../../tally.ts';
import type { Settings } from '../study.ts';
import { drawAbilities } from './designs.ts';

const seatSchema = z.object({
  won: z.boolean(),
  /** Whether his statesman ever left the hand. */
  played: z.boolean(),
  military: z.int(),
  loyaltyRoll: z.int(),
  influenceRoll: z.int(),
  abilities: z.array(
    z.object({
      id: z.enum(ABILITY_IDS),
      amount: z.int().optional(),
      target: z.string().optional(),
      offered: z.int(),
      applied: z.int(),
    }),
  ),
});

export const trialSchema = z.object({ actions: z.int(), seats: z.array(seatSchema) });

export type Seat = z.infer<typeof seatSchema>;
export type Trial = z.infer<typeof trialSchema>;

export function play({ seats, bots, options }: Settings, seed: string): Trial {
  const match = startMatch(republic, { seats, options, seed });
  const dice = seededDice(`${seed}/designs`);
  const designs = times(seats, (seat) => designFor(match, seat, dice));

  const uses: Tally = {};
  const played = new Set<number>();
  const note = (how: string, met: readonly Met[]) => {
    for (const { senator, ability } of met) count(uses, how, `${senator}/${ability}`);
  };
  const onlooker: Onlooker<RepublicTypes> = {
    heeds: OFFERING,
    shown: (view, decisions) => note('offered', abilitiesOffered(view, decisions)),
    told(events) {
      note('applied', abilitiesApplied(events));
      for (const event of events) if (event.type === 'statesman-played' && event.design) played.add(event.seat);
    },
  };
  const actions = playBefore(onlooker, match, botsFor(republic, bots, seed));

  return {
    actions,
    seats: designs.map(({ military, loyaltyRoll, influenceRoll, abilities }, seat) => ({
      won: match.outcome?.winners.includes(seat) ?? false,
      played: played.has(seat),
      military,
      loyaltyRoll,
      influenceRoll,
      abilities: abilities.map((chosen) => {
        const key = `designed-${seat}/${chosen.id}`;
        return { ...chosen, offered: uses.offered?.[key] ?? 0, applied: uses.applied?.[key] ?? 0 };
      }),
    })),
  };
}

/** Answers the seat's two questions in its bot's place, so the rules themselves judge that the design is legal. */
function designFor(match: Match<RepublicTypes>, seat: number, dice: Dice): Design {
  const { board } = match.view(seat);
  match.act(seat, { type: 'name-statesman', ...playableStatesman(dice, board, seat, between(dice, 0, RATING_POINTS)) });
  const design = match.view(seat).own?.design;
  if (!design) throw new Error(`Seat ${seat} has no design.`);
  const abilities = drawAbilities(dice, design, board.options.maxRefund);
  match.act(seat, { type: 'choose-abilities', ...choosing(abilities) });
  return { ...design, abilities };
}
