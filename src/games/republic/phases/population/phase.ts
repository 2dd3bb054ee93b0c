import { countOf } from '../../../../kernel/lists.ts';
import { killByChits } from '../../common/death.ts';
import { collapse } from '../../common/ending.ts';
import { raiseLevel } from '../../common/event-levels.ts';
import { chanceOf, omens, plainRoll } from '../../common/rolls.ts';
import { changeUnrest } from '../../common/standing.ts';
import { cardOfWar } from '../../common/wars/series.ts';
import { type Modifier, total } from '../../data/modifiers.ts';
import type { Play } from '../../engine/play.ts';
import type { Board } from '../../model/board.ts';
import { hrao } from '../../model/hrao.ts';
import { tell } from '../../model/scene.ts';
import { inRome } from '../../model/senators.ts';

export const SPEECH_DICE = 3;
export const MOB_CHITS = 6;

export interface Speech {
  readonly unrest: number;
  readonly popularity: number;
  readonly omens: number;
}

export interface Reception {
  /** The change in Unrest. */
  readonly unrest: number;
  readonly shortage: boolean;
  readonly noRecruitment: boolean;
  readonly mob: boolean;
  readonly revolt: boolean;
}

/** The change in Unrest for totals from 0 to 18. */
const UNREST = [6, 5, 5, 5, 5, 4, 4, 3, 3, 2, 1, 0, 0, 0, 0, 0, -1, -2, -3];
const SHORTAGES = [3, 5, 7];

export function speechModifiers({ unrest, popularity, omens }: Speech): Modifier[] {
  return [
    { source: 'popularity', amount: popularity },
    { source: 'unrest', amount: -unrest },
    { source: 'evil-omens', amount: -omens },
  ];
}

/** How the people take the State of the Republic, given the natural roll [1.08.2]. */
export function receive(speech: Speech, natural: number): Reception {
  const result = natural + total(speechModifiers(speech));
  const revolt = result < 0;
  return {
    unrest: UNREST[Math.min(result, UNREST.length - 1)] ?? 0,
    shortage: SHORTAGES.includes(result),
    noRecruitment: !revolt && result <= 2,
    mob: !revolt && result <= 1,
    revolt,
  };
}

export function speechChance(speech: Speech, happens: (reception: Reception) => boolean): number {
  return chanceOf(SPEECH_DICE, (natural) => happens(receive(speech, natural)));
}

/** [1.08.12] */
export function droughts(board: Board): number {
  return board.events.drought + countOf(board.wars, ({ id }) => cardOfWar(id)?.drought ?? false);
}

/** What each Population Phase adds to Unrest before the speech. */
export function grievances(board: Board): Modifier[] {
  return [
    { source: 'unprosecuted-wars', amount: countOf(board.wars, ({ unprosecuted }) => unprosecuted) },
    { source: 'drought', amount: droughts(board) },
  ];
}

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
