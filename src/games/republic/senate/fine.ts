import { choice } from '../../../kernel/decision.ts';
import { at, highest, sumOf, times } from '../../../kernel/lists.ts';
import { playing, secretsOf } from '../basics/factions.ts';
import { pay } from '../basics/money.ts';
import { changePopularity } from '../basics/popularity.ts';
import { diceOff, rollAmount } from '../basics/rolls.ts';
import { getAligned, idsOf, present, senatorsOf } from '../basics/senators.ts';
import { changeInfluence } from '../basics/standing.ts';
import { speakerFor } from '../flow/control.ts';
import { act, SENATE_WINDOWS } from '../flow/procedure.ts';
import { permitted } from '../hooks/ask.ts';
import type { Board } from '../state/board.ts';
import { isDone, markDone, sessionOf, sittingCensor } from './sitting.ts';

const CAUSE = 'calpurnian-law';

function knightsBySeat(board: Board): number[] {
  return times(board.seats, (seat) => sumOf(senatorsOf(board, seat), ({ knights }) => knights));
}

/** The Censor's faction, or under the Acilian Law those with most knights, until the dice have chosen among them. */
function mayFine(board: Board): number[] {
  if (!permitted(board, 'knights-fine')) return [sittingCensor(board)?.seat ?? []].flat();
  const knights = knightsBySeat(board);
  const { fining } = sessionOf(board);
  if (fining?.knights.every((count, seat) => count === knights[seat])) return [fining.seat];
  return highest(playing(board), (seat) => at(knights, seat));
}

/** Once a turn, on a governor who came back corrupt. */
export const fineGovernor = act('fine', {
  windows: SENATE_WINDOWS,
  form({ board }, seat) {
    if (board.exGovernors.length === 0 || !permitted(board, 'fine-governors')) return null;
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
