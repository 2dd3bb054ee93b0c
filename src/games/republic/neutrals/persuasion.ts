import { at, distinct } from '../../../kernel/lists.ts';
import { isNeutral, secretsOf } from '../basics/factions.ts';
import { getAligned, getSenator, presentOf, tallyOf } from '../basics/senators.ts';
import { enclosing } from '../flow/play.ts';
import { baseOf, persuasionOf, persuasionTargets } from '../forum/persuasion.ts';
import type { PersuasionCard } from '../forum/steps.ts';
import { may } from '../hooks/ask.ts';
import { total } from '../modifiers.ts';
import type { Aligned, Senator } from '../state/senator.ts';
import type { State } from '../state/state.ts';
import type { Rulings } from './faction.ts';
import { follow, foremost, holds, militaryRating, pickSenator } from './faction.ts';

/** A Neutral bribes only if the base can be brought to `worthwhile`, and then aims at `sure`. It defends down to `safe`. */
const BASE = { hopeless: 2, safe: 4, worthwhile: 7, sure: 9 } as const;

interface Prospect {
  readonly persuader: Aligned;
  readonly target: Senator;
  readonly base: number;
  readonly score: number;
  readonly cost: number;
}

/** The whole treasury of the target's faction is taken to be spent against it, unless a card rules that out. */
function prospects(state: State, seat: number, card: PersuasionCard | null): Prospect[] {
  const { board } = state;
  const targets = persuasionTargets(board, seat).filter(
    (target) => !card || may(board, 'be-persuaded-with', target, { card }),
  );
  return presentOf(board, seat).flatMap((persuader) =>
    targets.map((target) => {
      const base = total(baseOf(persuasionOf(board, persuader, target)));
      const defence = card || target.seat === null ? 0 : secretsOf(state, target.seat).treasury;
      const reach = base + persuader.talents - defence;
      const score = reach >= BASE.worthwhile ? Math.min(BASE.sure, reach) : base - defence;
      return {
        persuader,
        target,
        base,
        score,
        cost: reach >= BASE.worthwhile ? Math.max(0, score - base + defence) : 0,
      };
    }),
  );
}

/** It allows only for a Neutral's counter-bribes. */
function bribeFor(
  state: State,
  { persuader, target, base }: Omit<Prospect, 'score' | 'cost'>,
  opposed: boolean,
): number {
  const defended = opposed && target.seat !== null && isNeutral(state.board, target.seat);
  const defence = defended ? secretsOf(state, target.seat ?? 0).treasury : 0;
  if (base + persuader.talents - defence < BASE.worthwhile) return 0;
  return Math.max(0, Math.min(persuader.talents, BASE.sure - base + defence));
}

/** The attempt on the table, at its present base. */
function underWay(state: State): Omit<Prospect, 'score' | 'cost'> {
  const { board } = state;
  const step = enclosing(state, 'persuasion');
  const [persuader, target] = [getAligned(board, step.persuader), getSenator(board, step.target)];
  return {
    persuader,
    target,
    base: total(baseOf(persuasionOf(board, persuader, target, step.bribes, step.counterBribes))),
  };
}

export const PERSUASION_RULINGS: Rulings = {
  // [4.04.2, 4.07.7]
  persuade(play, seat) {
    const { board, state } = play;
    const isValid = (card: PersuasionCard) => prospects(state, seat, card).some(({ score }) => score >= BASE.hopeless);
    const card = (['blackmail', 'seduction'] as const).find((one) => holds(state, seat, one) && isValid(one)) ?? null;
    const best = foremost(
      prospects(state, seat, card),
      ({ score }) => score,
      ({ cost }) => -cost,
      ({ target }) => militaryRating(board, target) + target.oratory,
      ({ target }) => (target.seat === null ? 0 : tallyOf(board, target.seat)),
    );
    const target = pickSenator(play, distinct(best.map((one) => one.target)));
    const persuader = pickSenator(
      play,
      best.flatMap((one) => (one.target === target ? one.persuader : [])),
    );
    const chosen = at(
      best.filter((one) => one.target === target && one.persuader === persuader),
      0,
    );
    const { base, score, cost } = chosen;
    follow(play, seat, card ? 'persuasion-card' : 'persuasion', { base, score, cost });
    return {
      attempt: true,
      persuader: chosen.persuader.id,
      bribe: bribeFor(state, chosen, !card),
      target: chosen.target.id,
      card,
    };
  },
  'raise-bribe'(play, seat) {
    const attempt = underWay(play.state);
    const talents = bribeFor(play.state, attempt, true);
    if (talents > 0) follow(play, seat, 'raises-bribe', { base: attempt.base });
    return { talents };
  },
  // [4.04.21]
  'counter-bribe'(play, seat) {
    const { target, base } = underWay(play.state);
    if (target.seat !== seat || base <= BASE.safe) return { talents: 0 };
    const able = base - BASE.safe <= secretsOf(play.state, seat).treasury;
    follow(play, seat, able ? 'defends' : 'cannot-defend', { base });
    return { talents: able ? base - BASE.safe : 0 };
  },
};
