import { ABILITY_IDS } from '../games/republic/data/abilities/catalogue.ts';
import type { RepublicTypes, View } from '../games/republic/engine/view.ts';
import type { RepublicAction } from '../games/republic/model/actions.ts';
import type { Decision, Field } from '../kernel/decision.ts';
import { distinct } from '../kernel/lists.ts';
import type { Observer } from './observer.ts';
import type { Move } from './play-out.ts';
import { count, medianOf, ranked } from './tally.ts';

export const republicObserver: Observer<RepublicTypes> = {
  titles: {
    medianTurns: 'Median turns',
    medianDecidedTurns: 'Median turns, when decided',
    meanVotesPerTurn: '  Mean votes a turn',
    medianVotesPerTurn: '  Median votes a turn',
    neutralWins: 'Wins by Neutrals',
    abilitiesUsed: 'Designed abilities, applied or offered',
  },

  moved(tally, move) {
    const met = abilitiesMet(move);
    // A power that two statesmen of one faction have is still one choice.
    const offers = distinct(met.filter(({ how }) => how === 'offered').map(({ ability }) => ability));
    for (const ability of offers) count(tally, 'abilities', ability);
    for (const { ability, how } of met) if (how === 'applied') count(tally, 'abilities', ability);
    for (const { type } of move.events) if (type === 'counted') count(tally, 'totals', 'votes');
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

/** A designed statesman's ability, as it was offered to a bot or took effect. */
export interface Met {
  readonly senator: string;
  readonly ability: string;
  readonly how: 'offered' | 'applied';
}

export function abilitiesMet({ view, decisions, events }: Move<RepublicTypes>): Met[] {
  const met: Met[] = [];
  const note = (how: Met['how'], senator: string | null | undefined, ability?: string) => {
    if (senator?.startsWith('designed-') && ability) met.push({ senator, ability, how });
  };
  for (const decision of decisions) {
    const powers = meansOffered(view, decision).map((means) => means.split('/'));
    for (const [senator, ability] of powers) note('offered', senator, ability);
  }
  for (const event of events) {
    if (event.type === 'ability-applied') note('applied', event.senator, event.ability);
    if (event.type === 'power-used') note('applied', event.senator, event.source);
  }
  return met;
}

/** The cards and powers that a decision lets its seat use. A power is written `senator/ability`. */
function meansOffered(view: View, { type, fields }: Decision<RepublicAction>): string[] {
  if (type === 'claim-concession') return distinct(offered(fields, 'senator')).map((senator) => `${senator}/${type}`);
  if (type === 'take-card' || type === 'transfer-card') {
    const step = view.steps.at(-1);
    return step && 'ability' in step ? [`${step.senator}/${step.ability}`] : [];
  }
  return distinct(offered(fields, 'with'));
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
