import { hrao } from '../basics/hrao.ts';
import { omens, plainRoll } from '../basics/rolls.ts';
import { inRome } from '../basics/senators.ts';
import { changeUnrest } from '../basics/standing.ts';
import { type Play, tell } from '../flow/play.ts';
import { raiseLevel } from '../forum/event-levels.ts';
import { killByChits } from '../mortality/death.ts';
import { collapse } from '../victory/collapse.ts';
import { grievances, MOB_CHITS, receive, SPEECH_DICE, speechModifiers } from './speech.ts';

/** [1.08] */
export function populationPhase(play: Play): void {
  const { board } = play;
  for (const { source, amount } of grievances(board)) changeUnrest(play, amount, source);

  const senator = hrao(board);
  const speech = { unrest: board.unrest, popularity: senator?.popularity ?? 0, omens: omens(board) };
  const { natural, total } = plainRoll(play, 'speech', SPEECH_DICE, { senator, modifiers: speechModifiers(speech) });
  const { unrest, ...also } = receive(speech, natural);
  tell(play, { type: 'speech', total, ...also });
  if (also.revolt) {
    collapse(play, 'people-revolt');
    return;
  }

  changeUnrest(play, unrest, 'speech');
  if (also.shortage) raiseLevel(play, 'manpower-shortage');
  if (also.noRecruitment) board.noRecruitment = true;
  if (also.mob) killByChits(play, MOB_CHITS, board.senators.filter(inRome), 'mob');
}
