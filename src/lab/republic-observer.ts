import { ABILITY_IDS } from '../games/republic/abilities/catalogue.ts';
import type { RepublicAction } from '../games/republic/actions.ts';
import type { View } from '../games/republic/flow/view.ts';
import type { RepublicTypes } from '../games/republic/game.ts';
import type { Decision, Field } from '../kernel/decision.ts';
import { distinct } from '../kernel/lists.ts';
import type { Observer } from './observer.ts';
import { count, medianOf, ranked } from './tally.ts';

const isDesigned = (senator: string | null) => senator?.startsWith('designed-') ?? false;

export const republicObserver: Observer<RepublicTypes> = {
  titles: {
    medianTurns: 'Median turns',
    medianDecidedTurns: 'Median turns, when decided',
    meanVotesPerTurn: '  Mean votes a turn',
    medianVotesPerTurn: '  Median votes a turn',
    neutralWins: 'Wins by Neutrals',
    abilitiesUsed: 'Designed abilities, applied or offered',
  },

  moved(tally, { view, decisions, events }) {
    for (const decision of decisions) {
      for (const ability of powersOffered(view, decision)) count(tally, 'abilities', ability);
    }
    for (const event of events) {
      if (event.type === 'counted') count(tally, 'totals', 'votes');
      if (event.type === 'ability-applied' && isDesigned(event.senator)) count(tally, 'abilities', event.ability);
      if (event.type === 'power-used' && isDesigned(event.senator)) count(tally, 'abilities', event.source);
    }
  },

  ended(tally, match) {
    const { board, outcome } = match.view(null);
    count(tally, 'turns', board.turn);
    const winners = outcome?.winners ?? [];
    board.neutrals?.charts.forEach((chart, seat) => {
      if (chart) count(tally, 'neutralWins', chart, Number(winners.includes(seat)));
    });
    if (winners.length === 0) return;
    // A Neutral has no seat, so the match itself names no winner.
    if (match.outcome?.winners.length === 0) count(tally, 'totals', 'decided');
    const votes = tally.totals?.votes ?? 0;
    count(tally, 'decidedTurns', board.turn);
    count(tally, 'decidedPace', votes / board.turn);
    count(tally, 'decidedTotals', 'turns', board.turn);
    count(tally, 'decidedTotals', 'votes', votes);
  },

  figures: ({ turns, decidedTurns, decidedPace, decidedTotals, neutralWins, abilities }) => ({
    medianTurns: medianOf(turns),
    ...(decidedTotals && {
      medianDecidedTurns: medianOf(decidedTurns),
      meanVotesPerTurn: (decidedTotals.votes ?? 0) / (decidedTotals.turns ?? 1),
      medianVotesPerTurn: medianOf(decidedPace),
    }),
    ...(neutralWins && { neutralWins: Object.fromEntries(ranked(neutralWins)) }),
    abilitiesUsed: Object.fromEntries(ABILITY_IDS.map((id) => [id, abilities?.[id] ?? 0])),
  }),
};

/** The abilities of designed statesmen that a decision lets its seat use. */
function powersOffered(view: View, { type, fields }: Decision<RepublicAction>): string[] {
  if (type === 'claim-concession') return offered(fields, 'senator').some(isDesigned) ? [type] : [];
  if (type === 'take-card' || type === 'transfer-card') {
    const step = view.steps.at(-1);
    return step && 'ability' in step && isDesigned(step.senator) ? [step.ability] : [];
  }
  const means = offered(fields, 'with').filter(isDesigned);
  return distinct(means.flatMap((id) => id.split('/').slice(1)));
}

/** Every option of the choices that have this name, however deep they lie. */
function offered(fields: readonly Field[], name: string, found: string[] = []): string[] {
  for (const field of fields) {
    if (field.kind !== 'choice') continue;
    for (const option of field.options) {
      if (field.name === name) found.push(String(option.value));
      if (option.fields) offered(option.fields, name, found);
    }
  }
  return found;
}
