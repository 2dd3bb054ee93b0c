import { choice } from '../../../../kernel/decision.ts';
import { sumOf } from '../../../../kernel/lists.ts';
import { rivalsOf } from '../../model/factions.ts';
import { enclosing } from '../../model/scene.ts';
import type { Stance } from '../../model/senate-steps.ts';
import { STANCES } from '../../model/senate-steps.ts';
import { presentOf } from '../../model/senators.ts';
import { tally } from '../../phases/senate/ballots.ts';
import { unpopularStance } from '../../phases/senate/business/land-bills.ts';
import { earlyAnswer, pendingVote } from '../../phases/senate/early-votes.ts';
import type { OrderRules } from './order.ts';
import { RESERVE } from './order.ts';

const STANCE_OR_ASK = [...STANCES, null];

export const voteOrder: OrderRules<'vote'> = {
  fields(state, seat) {
    const vote = pendingVote(state, seat);
    if (!vote || vote.called === seat || presentOf(state.board, seat).length === 0) return null;
    const toCome = rivalsOf(state.board, seat).filter((faction) => !vote.declared.includes(faction));
    const stances = STANCE_OR_ASK.filter((stance) => stance !== 'abstain' || !unpopularStance(vote.business));
    return [choice('faction', [...toCome, null]), choice('ifSo', stances), choice('ifNot', stances), RESERVE];
  },
  read: (terms, state) => ({ ...terms, vote: enclosing(state, 'vote').number }),
  replaces: (fresh, old) => fresh.vote === old.vote,
  lapse({ steps }, seat, order) {
    const vote = steps.find((step) => step.type === 'vote' && step.number === order.vote);
    if (vote?.type !== 'vote') return 'too-late';
    return vote.declared.includes(seat) ? 'spent' : null;
  },
  answers: {
    vote(state, seat, { vote: number, faction, ifSo, ifNot }) {
      const vote = enclosing(state, 'vote');
      if (vote.number !== number || earlyAnswer(state, vote, seat)) return null;
      if (presentOf(state.board, seat).length === 0) return 'no-voters';
      if (faction !== null && !vote.declared.includes(faction)) return 'not-voted';
      const theirs = vote.ballots.filter((ballot) => ballot.seat === faction);
      const cast = (stance: Stance) => sumOf(theirs, (ballot) => (ballot.stance === stance ? ballot.votes : 0));
      const { yes, no } = faction === null ? tally(state.board, vote) : { yes: cast('yes'), no: cast('no') };
      const stance = yes > no ? ifSo : ifNot;
      return stance && { stance };
    },
  },
};
