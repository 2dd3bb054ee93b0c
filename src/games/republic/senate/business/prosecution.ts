import { branches, choice } from '../../../../kernel/decision.ts';
import { forfeitConcessions } from '../../basics/concessions.ts';
import { getAligned, getSenator, idsOf, inRome, present, presentOf } from '../../basics/senators.ts';
import { changeInfluence, changePopularity } from '../../basics/standing.ts';
import type { Cause } from '../../events.ts';
import type { Play } from '../../flow/play.ts';
import { kill, killByChits } from '../../mortality/death.ts';
import type { Board } from '../../state/board.ts';
import type { Senator } from '../../state/senator.ts';
import type { Ground } from '../session.ts';
import { isDone, sessionOf, sittingCensor } from '../sitting.ts';
import type { BusinessOf } from './motions.ts';
import type { BusinessRules } from './rules.ts';

const MOST_MINOR_TRIALS = 2;
const MINOR_PENALTY = 5;

/** What he can still be tried for this turn [1.09.412, 1.09.43]. */
export function groundsAgainst(board: Board, senator: Senator): Ground[] {
  const grounds: Ground[] = [];
  if (senator.major) grounds.push('office');
  if (senator.corrupt) grounds.push('spoils');
  for (const { id, holder, corrupt } of board.concessions) if (corrupt && holder === senator.id) grounds.push(id);
  for (const plunder of board.plunder) if (plunder.senator === senator.id) grounds.push(plunder.province);
  const { trials } = sessionOf(board);
  return grounds.filter((ground) => !trials.some((trial) => trial.accused === senator.id && trial.ground === ground));
}

/** One major prosecution, or two minor ones [1.09.41]. */
export function prosecutionsGoOn(board: Board): boolean {
  const { trials } = sessionOf(board);
  const allowanceLeft = trials.length < MOST_MINOR_TRIALS && !trials.some(({ major }) => major);
  return allowanceLeft && !isDone(board, 'prosecutions') && sittingCensor(board) !== undefined;
}

export const prosecution: BusinessRules<'prosecution'> = {
  offer(board, { weary }) {
    const others = present(board).filter(({ office }) => office !== 'censor');
    if (weary || others.length < 2) return null;
    const first = sessionOf(board).trials.length === 0;
    const accusable = others.flatMap((accused) => {
      const grounds = groundsAgainst(board, accused);
      if (grounds.length === 0) return [];
      const charges = first && accused.major ? [...grounds, 'major'] : grounds;
      const prosecutors = idsOf(others.filter((other) => other !== accused));
      return { value: accused.id, fields: [choice('charge', charges), choice('prosecutor', prosecutors)] };
    });
    return accusable.length > 0 ? [branches('accused', accusable)] : null;
  },
  read: ({ accused, prosecutor, charge }) => ({
    kind: 'prosecution',
    accused,
    prosecutor,
    major: charge === 'major',
    ground: charge === 'major' ? 'office' : charge,
  }),
  consents: (_, { prosecutor }) => [prosecutor],
  subjects: (_, { accused, prosecutor }) => [accused, prosecutor],
  stands: (board) => sittingCensor(board) !== undefined,
  table(board, { accused, major, ground }) {
    sessionOf(board).trials.push({ accused, major, ground });
  },
  pass: (play, trial) => convict(play, trial, trial.major ? 'executed' : null),
};

/** Without a cause of death, it is the penalty of a minor charge [1.09.44]. */
export function convict(play: Play, trial: BusinessOf<'prosecution'>, death: Cause | null): void {
  const accused = getSenator(play.board, trial.accused);
  const prosecutor = getSenator(play.board, trial.prosecutor);
  const lost = death ? accused.influence : Math.min(accused.influence, MINOR_PENALTY);
  prosecutor.priorConsul ||= accused.priorConsul;
  accused.priorConsul = false;
  if (death) {
    kill(play, [accused], death);
  } else {
    changePopularity(play, accused, -MINOR_PENALTY, 'convicted');
    changeInfluence(play, accused, -MINOR_PENALTY, 'convicted');
    forfeitConcessions(play, accused, 'convicted');
  }
  changeInfluence(play, prosecutor, Math.ceil(lost / 2), 'prosecutor');
}

/** The Senate begins it, and nobody proposes it [1.09.74]. */
export const specialProsecution: BusinessRules<'special-prosecution'> = {
  offer: () => null,
  read: (answer) => answer,
  subjects: (_, { accused }) => [accused],
  pass: (play, trial) => condemnLeader(play, trial, 'executed'),
};

export function condemnLeader(play: Play, trial: BusinessOf<'special-prosecution'>, cause: Cause): void {
  const leader = getAligned(play.board, trial.accused);
  kill(play, [leader], cause, { noHeir: true, punished: true });
  huntAccomplices(play, leader.seat, trial.popularity);
}

export function huntAccomplices(play: Play, seat: number, chits: number): void {
  const suspects = presentOf(play.board, seat);
  if (chits > 0 && suspects.length > 0) killByChits(play, chits, suspects, 'accomplice', { punished: true });
}

/** [1.09.45] */
export function clearGrounds(board: Board): void {
  for (const senator of board.senators.filter(inRome)) Object.assign(senator, { major: false, corrupt: false });
  for (const concession of board.concessions) concession.corrupt = false;
  board.plunder = [];
}
