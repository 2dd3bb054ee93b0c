import { z } from 'zod';
import { factionInfluence } from '../../../games/republic/common/ending.ts';
import type { AssassinationRule } from '../../../games/republic/data/assassination.ts';
import type { RepublicTypes } from '../../../games/republic/engine/view.ts';
import { republic } from '../../../games/republic/game.ts';
import { getAligned } from '../../../games/republic/model/senators.ts';
import { highest, range } from '../../../kernel/lists.ts';
import { startMatch } from '../../../kernel/match.ts';
import { botsFor } from '../../line-up.ts';
import { type Move, playOut } from '../../play-out.ts';
import type { Settings } from '../study.ts';

const seat = z.int().min(0);

const gameSchema = z.object({
  ending: z.string(),
  winners: z.array(seat),
  turns: z.int(),
  actions: z.int(),
  attempts: z.array(z.object({ by: seat, on: seat, killed: z.boolean(), caught: z.boolean() })),
  /** The factions with the most Influence when the first attempt was made. */
  leaders: z.array(seat),
  /** Faction Leaders and accomplices who died for another's attempt. */
  condemned: z.int(),
  /** The Influence that caught assassins cost their factions. */
  fines: z.int(),
});

export const trialSchema = z.object({ ides: gameSchema, standard: gameSchema });

export type Played = z.infer<typeof gameSchema>;
export type Trial = z.infer<typeof trialSchema>;
export type Daggers = Pick<Played, 'attempts' | 'leaders' | 'condemned' | 'fines'>;

/** The two games have the same dice, so they are one game until the rule first matters. */
export function play(settings: Settings, seed: string): Trial {
  return { ides: playUnder('ides', settings, seed), standard: playUnder('standard', settings, seed) };
}

function playUnder(assassination: AssassinationRule, { seats, bots, options }: Settings, seed: string): Played {
  const match = startMatch(republic, { seats, options: { ...options, assassination }, seed });
  const daggers: Daggers = { attempts: [], leaders: [], condemned: 0, fines: 0 };
  const actions = playOut(match, botsFor(republic, bots, seed), (move) => noteDaggers(daggers, move));
  const { board, outcome } = match.view(null);
  if (!outcome) throw new Error('The game has no outcome.');
  return { ending: outcome.ending, winners: [...outcome.winners], turns: board.turn, actions, ...daggers };
}

/** The view is from before the move, when both men were still alive. */
function noteDaggers(daggers: Daggers, { view: { board, steps }, events }: Move<RepublicTypes>): void {
  const isOnTrial = (senator: string) =>
    steps.some(
      (step) =>
        step.type === 'vote' && step.business.kind === 'special-prosecution' && step.business.accused === senator,
    );

  for (const event of events) {
    if (event.type === 'assassination-ended') {
      const { assassin, target, killed, caught } = event;
      if (daggers.attempts.length === 0)
        daggers.leaders = highest(range(board.seats), (one) => factionInfluence(board, one));
      daggers.attempts.push({
        by: getAligned(board, assassin).seat,
        on: getAligned(board, target).seat,
        killed,
        caught,
      });
    }
    if (event.type === 'influence-changed' && event.cause === 'assassination') daggers.fines -= event.amount;
    if (event.type !== 'died' || event.cause === 'assassinated' || event.cause === 'caught') continue;
    if (event.cause === 'accomplice' || isOnTrial(event.senator)) daggers.condemned++;
  }
}
