import { choice } from '../../../../kernel/decision.ts';
import { changeInfluence } from '../../common/fortunes.ts';
import { OFFICE_INFLUENCE } from '../../data/figures.ts';
import { may } from '../../effects/ask.ts';
import type { BusinessRules } from '../../engine/business.ts';
import { act } from '../../engine/procedure.ts';
import type { Board } from '../../model/board.ts';
import type { Cause } from '../../model/causes.ts';
import { speakerFor } from '../../model/control.ts';
import type { SenatorId } from '../../model/parts.ts';
import type { Scene } from '../../model/scene.ts';
import { enclosing, tell } from '../../model/scene.ts';
import type { Aligned, Senator } from '../../model/senator.ts';
import { freeForOffice, getSenator, holderOf, idsOf, isPresent } from '../../model/senators.ts';
import { election } from '../../phases/senate/business/election.ts';
import { isDone, isRejected, markDone } from '../../phases/senate/sitting.ts';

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
