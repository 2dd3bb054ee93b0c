import { choice } from '../../../../kernel/decision.ts';
import { killByChits } from '../../common/death.ts';
import { changePopularity } from '../../common/popularity.ts';
import { grantsOf, meansId, spend } from '../../common/powers.ts';
import { rollAmount } from '../../common/rolls.ts';
import { schedule } from '../../engine/play.ts';
import { act, ask, type Procedure } from '../../engine/procedure.ts';
import { rivalsOf } from '../../model/factions.ts';
import { hrao, hraoSeat } from '../../model/hrao.ts';
import { tell } from '../../model/scene.ts';
import { senatorsOf } from '../../model/senators.ts';

/** The Catilinarian Conspiracy. */
export const conspiracy: Procedure<'conspiracy'> = {
  stages: {
    name: ask('name-faction', {
      sealed: true,
      who: ({ board }) => (rivalsOf(board, hraoSeat(board)).length > 0 ? hraoSeat(board) : null),
      form({ board }, _, seat) {
        const rivals = rivalsOf(board, seat);
        return { fields: [choice('seat', rivals)], fallback: { seat: rivals[0] ?? seat } };
      },
      answer(play, _step, _seat, { seat }) {
        const cause = 'catilinarian-conspiracy';
        const accuser = hrao(play.board);
        tell(play, { type: 'conspiracy-struck', senator: accuser?.id ?? null, seat });
        const chits = killByChits(play, rollAmount(play, cause, 1), senatorsOf(play.board, seat), cause);
        if (accuser) changePopularity(play, accuser, -chits, cause);
      },
    }),
  },
};

/** For an HRAO who has the power: in his own initiative, or while the Senate's floor is empty. */
export const conspire = act('conspire', {
  windows: ['any', 'idle', 'spoils'],
  form({ board, steps }, seat, window) {
    const step = steps[steps.length - 1];
    if (window === 'any' && !(step?.type === 'initiative' && step.seat === seat)) return null;
    const grant = grantsOf(board, seat, 'conspiracy').find(({ senator }) => senator === hrao(board));
    return grant ? { fields: [choice('with', [meansId(grant)])], fallback: { with: meansId(grant) } } : null;
  },
  take(play, seat, answer) {
    spend(play, seat, answer.with);
    schedule(play, { type: 'conspiracy', stage: 'name' });
  },
});
