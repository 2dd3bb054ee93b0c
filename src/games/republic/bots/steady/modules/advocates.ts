import { pleaFor } from '../../../data/advanced-rules.ts';
import type { View } from '../../../engine/view.ts';
import type { Board } from '../../../model/board.ts';
import type { BusinessOf } from '../../../model/business.ts';
import { total } from '../../../model/modifiers.ts';
import { enclosing } from '../../../model/scene.ts';
import type { Senator } from '../../../model/senator.ts';
import { getAligned, getSenator, presentOf } from '../../../model/senators.ts';
import { trialIn, trialModifiers } from '../../../modules/advocates/rules.ts';
import { senatorsOffered } from '../../fields.ts';
import type { Policy } from '../../policy.ts';
import { bestOf } from '../../ranking.ts';
import { marginOf } from '../majority.ts';
import { opinionOn } from '../opinions.ts';
import type { ModulePolicy, SteadyModule } from './module.ts';

// Advocates, who stake their Influence on the verdict.

const AVERAGE_ROLL = 7;

type Prosecution = BusinessOf<'prosecution'>;

/** The votes to acquit that his speech should bring. */
function pleaOf(board: Board, advocate: Senator, { prosecutor }: Prosecution): number {
  return pleaFor(AVERAGE_ROLL + total(trialModifiers(board, advocate, getSenator(board, prosecutor))));
}

/** What a Censor must allow for: the best speech that the defendant's own faction can make. */
export function likelyPlea(board: Board, trial: Prosecution): number {
  if (!board.options.advanced.includes('advocates')) return 0;
  const friends = presentOf(board, getAligned(board, trial.accused).seat);
  return Math.max(...friends.map((friend) => pleaOf(board, friend, trial)));
}

/** He takes a case that his faction would like to win, and should. */
function wouldDefend(view: View, advocate: Senator): boolean {
  const { board } = view;
  const trial = trialIn(view);
  if (advocate.seat === null || opinionOn(board, trial)(advocate.seat).inFavour) return false;
  return marginOf(board, enclosing(view, 'vote')) <= pleaOf(board, advocate, trial);
}

/** The best speaker who will serve, and its own among equals. For a life, its own serve whatever the odds. */
const nameAdvocate: Policy<'name-advocate'> = ({ view, board, seat, faction, fields }) => {
  if (faction !== seat) return null;
  const trial = trialIn(view);
  const alone = pleaOf(board, getSenator(board, trial.accused), trial);
  const helps = (one: Senator) => pleaOf(board, one, trial) - alone;
  const willing = senatorsOffered(board, fields, 'senator').filter((one) => {
    if (one.seat !== seat) return helps(one) > 0 && wouldDefend(view, one);
    return (trial.major && helps(one) > 0) || (helps(one) >= 0 && wouldDefend(view, one));
  });
  return { senator: bestOf(willing, (one) => helps(one) + Number(one.seat === seat))?.id ?? null };
};

const takeCase: ModulePolicy<'consent'> = (situation, usual) => {
  const { view, board } = situation;
  const step = view.steps.at(-1);
  if (step?.type !== 'find-advocate') return usual(situation);
  return { agree: wouldDefend(view, getSenator(board, step.asked.at(-1) ?? '')) };
};

export const advocatePolicies: SteadyModule = { answers: { 'name-advocate': nameAdvocate, consent: takeCase } };
