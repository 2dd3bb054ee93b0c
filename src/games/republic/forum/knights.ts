import { allocation, branches, number, type Option } from '../../../kernel/decision.ts';
import { sum, times } from '../../../kernel/lists.ts';
import { pay } from '../basics/money.ts';
import { chanceOf, plainRoll, rollAmount, withOmens } from '../basics/rolls.ts';
import { getSenator, inRome, isCaptive, senatorsOf } from '../basics/senators.ts';
import { changeKnights } from '../basics/standing.ts';
import type { Cause } from '../events.ts';
import type { Play } from '../flow/play.ts';
import { ask, type Pause } from '../flow/procedure.ts';
import { credit, may, reckon } from '../hooks/ask.ts';
import { type Modifier, total } from '../modifiers.ts';
import type { Board } from '../state/board.ts';
import type { Senator } from '../state/senator.ts';
import type { StepOf } from '../state/state.ts';

export const KNIGHT_COMES_ON = 6;

export function knightModifiers(board: Board, senator: Senator, talents: number): Modifier[] {
  return withOmens(board, [
    { source: 'talents', amount: talents },
    ...reckon(board, 'knight-roll', senator, 0).modifiers,
  ]);
}

export function knightChance(board: Board, senator: Senator, talents: number): number {
  const added = total(knightModifiers(board, senator, talents));
  return chanceOf(1, (face) => face + added >= KNIGHT_COMES_ON);
}

/** [1.07.5] */
function attract(play: Play, senator: Senator, talents: number): void {
  const modifiers = knightModifiers(play.board, senator, talents);
  pay(play, senator, 'bank', talents, 'knight');
  credit(play, senator, modifiers);
  if (plainRoll(play, 'knight', 1, { senator, modifiers }).total >= KNIGHT_COMES_ON)
    changeKnights(play, senator, 1, 'knight');
}

/** The knights are lost, and each pays a die's worth [1.07.51]. */
export function squeeze(play: Play, senator: Senator, knights: number, cause: Cause): number {
  changeKnights(play, senator, -knights, cause);
  return sum(times(knights, () => rollAmount(play, cause, 1, { senator })));
}

export const knightAction: Pause<StepOf<'initiative'>> = ask('knights', {
  who: (_, { seat }) => seat,
  form({ board }, _, seat) {
    const senators = senatorsOf(board, seat);
    const hosts = senators
      .filter((one) => inRome(one) && may(board, 'attract-knight', one))
      .map(({ id, talents }): Option => ({ value: id, fields: [number('talents', 0, talents)] }));
    const patrons = senators
      .filter((one) => one.knights > 0 && !isCaptive(one) && may(board, 'pressure-knights', one))
      .map(({ id, knights }) => ({ to: id, max: knights }));

    const options: Option[] = [{ value: null }];
    if (hosts.length > 0) options.push({ value: 'attract', fields: [branches('senator', hosts)] });
    if (patrons.length > 0) options.push({ value: 'pressure', fields: [allocation('knights', patrons, 1)] });
    return { fields: [branches('action', options)], fallback: { action: null } };
  },
  answer(play, _, seat, answer) {
    if (answer.action === 'attract') attract(play, getSenator(play.board, answer.senator), answer.talents);
    if (answer.action !== 'pressure') return;
    for (const senator of senatorsOf(play.board, seat)) {
      pay(play, 'bank', senator, squeeze(play, senator, answer.knights[senator.id] || 0, 'pressure'), 'pressure');
    }
  },
});
