import { choice } from '../../../../kernel/decision.ts';
import { freeForOffice, getSenator, holderOf, idsOf, isPresent } from '../../basics/senators.ts';
import { changeInfluence, OFFICE_INFLUENCE } from '../../basics/standing.ts';
import type { Cause } from '../../events.ts';
import { speakerFor } from '../../flow/control.ts';
import type { Scene } from '../../flow/play.ts';
import { enclosing, tell } from '../../flow/play.ts';
import { act } from '../../flow/procedure.ts';
import { may } from '../../hooks/ask.ts';
import { election } from '../../senate/business/election.ts';
import type { BusinessRules } from '../../senate/business/rules.ts';
import { isDone, isRejected, markDone } from '../../senate/sitting.ts';
import type { Board } from '../../state/board.ts';
import type { SenatorId } from '../../state/parts.ts';
import type { Aligned, Senator } from '../../state/senator.ts';

/** Those not yet rejected [2.01.2]. */
export function pontifexCandidates(board: Board): SenatorId[] {
  return idsOf(freeForOffice(board)).filter((id) => !isRejected(board, `pontifex:${id}`));
}

export const electPontifex = election('pontifex', pontifexCandidates);

export function unseat(scene: Scene, pontifex: Senator, cause: Cause): void {
  pontifex.office = null;
  tell(scene, { type: 'deposed', senator: pontifex.id, cause });
  changeInfluence(scene, pontifex, -OFFICE_INFLUENCE.pontifex, 'deposed');
}

/** It takes two thirds of the votes cast [2.01.8]. */
export const depose: BusinessRules<'depose'> = {
  offer(board) {
    const pontifex = holderOf(board, 'pontifex');
    return pontifex && !isRejected(board, 'depose') ? [choice('pontifex', [pontifex.id])] : null;
  },
  read: ({ pontifex }) => ({ kind: 'depose', pontifex }),
  key: () => 'depose',
  subjects: (_, { pontifex }) => [pontifex],
  carries: (yes, no) => yes > 0 && yes >= 2 * no,
  pass: (play, { pontifex }) => unseat(play, getSenator(play.board, pontifex), 'vote'),
};

/** The Pontifex, if he is in the Senate, has yet to do this in this phase, and the seat speaks for him. */
export function pontifexFor(board: Board, seat: number, deed: 'priest' | 'pontifex-veto'): Aligned | undefined {
  const pontifex = holderOf(board, 'pontifex');
  const able = pontifex && isPresent(pontifex) && speakerFor(board, pontifex.seat) === seat && !isDone(board, deed);
  return able ? pontifex : undefined;
}

/** It is no Tribune, so nothing can answer it [2.01.5]. */
export const pontifexVeto = act('pontifex-veto', {
  windows: ['tabled', 'called'],
  form(state, seat) {
    const pontifex = pontifexFor(state.board, seat, 'pontifex-veto');
    if (!pontifex) return null;
    const { immune, declared, business } = enclosing(state, 'vote');
    if (!may(state.board, 'veto', null, { seat: pontifex.seat, business })) return null;
    return immune || declared.includes(pontifex.seat) || business.kind === 'depose'
      ? null
      : { fields: [], fallback: {} };
  },
  take(play, seat) {
    const pontifex = pontifexFor(play.board, seat, 'pontifex-veto');
    if (pontifex) tell(play, { type: 'pontifex-vetoed', senator: pontifex.id });
    markDone(play.board, 'pontifex-veto');
    enclosing(play.state, 'vote').vetoed = true;
  },
});
