import { choice } from '../../../../kernel/decision.ts';
import { at, highest, sumOf, times } from '../../../../kernel/lists.ts';
import { changeInfluence } from '../../common/fortunes.ts';
import { pay } from '../../common/money.ts';
import { changePopularity } from '../../common/popularity.ts';
import { diceOff, rollAmount } from '../../common/rolls.ts';
import { isPrivileged } from '../../effects/ask.ts';
import { act, SENATE_WINDOWS } from '../../engine/procedure.ts';
import type { Board } from '../../model/board.ts';
import { speakerFor } from '../../model/control.ts';
import { playing, secretsOf } from '../../model/factions.ts';
import { getAligned, idsOf, present, senatorsOf } from '../../model/senators.ts';
import { isDone, markDone, sessionOf, sittingCensor } from './sitting.ts';

const CAUSE = 'calpurnian-law';

function knightsBySeat(board: Board): number[] {
  return times(board.seats, (seat) => sumOf(senatorsOf(board, seat), ({ knights }) => knights));
}

/** The Censor's faction, or under the Acilian Law those with most knights, until the dice have chosen among them. */
function mayFine(board: Board): number[] {
  if (!isPrivileged(board, 'knights-fine')) return [sittingCensor(board)?.seat ?? []].flat();
  const knights = knightsBySeat(board);
  const { fining } = sessionOf(board);
  if (fining?.knights.every((count, seat) => count === knights[seat])) return [fining.seat];
  return highest(playing(board), (seat) => at(knights, seat));
}

/** Once a turn, on a governor who came back corrupt. */
export const fineGovernor = act('fine', {
  windows: SENATE_WINDOWS,
  form({ board }, seat) {
    if (board.exGovernors.length === 0 || !isPrivileged(board, 'fine-governors')) return null;
    if (!isDone(board, 'censor') || isDone(board, 'fine')) return null;
    const culprits = idsOf(present(board)).filter((id) =>
      board.exGovernors.some(({ senator, corrupt }) => corrupt && senator === id),
    );
    const [senator] = culprits;
    const entitled = senator && mayFine(board).some((faction) => speakerFor(board, faction) === seat);
    return entitled ? { fields: [choice('senator', culprits)], fallback: { senator } } : null;
  },
  take(play, seat, answer) {
    const { board } = play;
    const rivals = mayFine(board);
    const winner = diceOff(play, 'acilian-law', rivals, (faction) => faction, { dice: 1 });
    if (rivals.length > 1) sessionOf(board).fining = { seat: winner, knights: knightsBySeat(board) };
    if (speakerFor(board, winner) !== seat) return;

    const senator = getAligned(board, answer.senator);
    markDone(board, 'fine');
    const fine = rollAmount(play, CAUSE, 1, { senator });
    const own = Math.min(fine, senator.talents);
    const lent = Math.min(fine - own, secretsOf(play.state, senator.seat).treasury);
    pay(play, senator, 'bank', own, CAUSE);
    pay(play, senator.seat, 'bank', lent, CAUSE);
    changeInfluence(play, senator, own + lent - fine, CAUSE);
    changePopularity(play, senator, own + lent - fine, CAUSE);
  },
});
