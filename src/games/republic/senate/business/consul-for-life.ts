import { choice } from '../../../../kernel/decision.ts';
import { highest, sumOf } from '../../../../kernel/lists.ts';
import { diceOff } from '../../basics/rolls.ts';
import { idsOf, isAligned, isPresent, present, senatorsOf } from '../../basics/senators.ts';
import type { Play } from '../../flow/play.ts';
import { tell } from '../../flow/play.ts';
import { may } from '../../hooks/ask.ts';
import type { Senator } from '../../state/senator.ts';
import { isDone, markDone } from '../sitting.ts';
import type { BusinessRules } from './rules.ts';

export const INFLUENCE_TO_STAND = 21;
export const INFLUENCE_TO_RULE = 35;

/** [1.09.821] */
export const consulForLife: BusinessRules<'consul-for-life'> = {
  offer(board) {
    if (board.consulForLife || isDone(board, 'consul-for-life')) return null;
    const nominees = present(board).filter(({ influence }) => influence >= INFLUENCE_TO_STAND);
    return nominees.length > 0 ? [choice('nominee', idsOf(nominees))] : null;
  },
  read: ({ nominee }) => ({ kind: 'consul-for-life', nominee }),
  subjects: (_, { nominee }) => [nominee],
  immune: true,
  stands: (board) => board.consulForLife === null,
  table: (board) => markDone(board, 'consul-for-life'),
  pass(play, { nominee }) {
    play.board.consulForLife = { senator: nominee, contenders: [] };
    tell(play, { type: 'consul-for-life', senator: nominee, elected: true });
  },
};

const qualifies = (senator: Senator) => senator.influence >= INFLUENCE_TO_RULE && isPresent(senator);

/** Gives the title to whoever has just earned it by Influence. It is asked after every change [1.09.822]. */
export function awardConsulForLife(play: Play): void {
  const { board } = play;
  if (!board.senators.some(qualifies) || !may(board, 'rule-by-influence', null)) return;
  const earlier = board.consulForLife?.contenders ?? [];
  const contenders = board.senators.filter(isAligned).filter((one) => qualifies(one) || earlier.includes(one.id));
  if (contenders.every(({ id }) => earlier.includes(id))) return;

  const greatest = highest(contenders, ({ influence }) => influence);
  const bestBacked = highest(greatest, ({ seat }) => sumOf(senatorsOf(board, seat), ({ influence }) => influence));
  const { id } = diceOff(play, 'consul-for-life', bestBacked, (senator) => senator.id);
  if (id !== board.consulForLife?.senator) tell(play, { type: 'consul-for-life', senator: id, elected: false });
  board.consulForLife = { senator: id, contenders: idsOf(contenders) };
}
