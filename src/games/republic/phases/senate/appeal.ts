import { choice } from '../../../../kernel/decision.ts';
import { distinct } from '../../../../kernel/lists.ts';
import { killByChits } from '../../common/death.ts';
import { roll } from '../../common/rolls.ts';
import { APPEAL } from '../../data/figures.ts';
import { reckon, reckonAndTell, tellAbilities } from '../../effects/ask.ts';
import type { Play } from '../../engine/play.ts';
import { trigger } from '../../engine/play.ts';
import type { Form } from '../../engine/procedure.ts';
import type { Board } from '../../model/board.ts';
import type { Modifier } from '../../model/modifiers.ts';
import { tell } from '../../model/scene.ts';
import { getSenator, present } from '../../model/senators.ts';
import type { StepOf } from '../../model/state.ts';
import { condemnLeader, convict } from './business/prosecution.ts';
import type { Trial } from './tabling.ts';

/** What the people make of an appeal: a verdict, or votes to acquit (negative to convict) [1.09.421]. */
export function judgeAppeal(total: number): { verdict: 'killed' | 'freed' | null; votes: number } {
  if (total <= APPEAL.killedUpTo) return { verdict: 'killed', votes: 0 };
  if (total >= APPEAL.freedFrom) return { verdict: 'freed', votes: 0 };
  return { verdict: null, votes: (total - APPEAL.even) * APPEAL.votesPerPoint };
}

/** An assassin's leader is judged by his victim's Popularity, not his own. Omens come on top. */
export function appealModifiers(board: Board, trial: Trial): Modifier[] {
  const accused = getSenator(board, trial.accused);
  const standing: Modifier =
    trial.kind === 'prosecution'
      ? { source: 'popularity', amount: accused.popularity }
      : { source: 'victim', amount: -trial.popularity };
  return [standing, ...reckon(board, 'appeal-roll', accused, 0).modifiers];
}

/** He must appeal in a special prosecution, and may in any other. */
export function appealForm(board: Board, trial: Trial): Form<'appeal'> {
  const most = reckon(board, 'appeal-dice', getSenator(board, trial.accused), APPEAL.dice).value;
  const forced = trial.kind === 'special-prosecution';
  return {
    fields: [choice('dice', distinct([...(forced ? [] : [0]), APPEAL.dice, most]))],
    fallback: { dice: forced ? most : 0 },
  };
}

/** Returns the people's votes, or null if they have ended the trial. */
export function appealToThePeople(play: Play, vote: StepOf<'vote'>, dice: number): number | null {
  const { board } = play;
  const trial = vote.business as Trial;
  const senator = getSenator(board, trial.accused);
  const modifiers = appealModifiers(board, trial);
  tellAbilities(play, senator, modifiers);
  if (dice > APPEAL.dice) reckonAndTell(play, 'appeal-dice', senator, APPEAL.dice);
  const { total } = roll(play, 'appeal', dice, { senator, modifiers });
  const { verdict, votes } = judgeAppeal(total);
  tell(play, { type: 'appealed', senator: senator.id, votes, verdict });

  if (verdict === 'freed') {
    const prosecutor = trial.kind === 'prosecution' ? trial.prosecutor : null;
    const accusers = present(board).filter(
      (one) => one !== senator && (one.office === 'censor' || one.id === prosecutor),
    );
    if (accusers.length > 0) killByChits(play, total - APPEAL.freedFrom + 1, accusers, 'mob');
  } else if (verdict === 'killed') {
    if (trial.kind === 'prosecution') convict(play, trial, 'mob');
    else condemnLeader(play, trial, 'mob');
  }
  if (verdict) trigger(play, 'verdict', [], { vote, guilty: verdict === 'killed', appeal: total });
  return verdict ? null : votes;
}
