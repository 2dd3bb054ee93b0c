import { countOf } from '../../../../kernel/lists.ts';
import { killByChits } from '../../common/death.ts';
import { collapse } from '../../common/ending.ts';
import { raiseLevel } from '../../common/event-levels.ts';
import { changeUnrest } from '../../common/fortunes.ts';
import { chanceOf, omens, plainRoll } from '../../common/rolls.ts';
import { cardOfWar } from '../../common/wars/series.ts';
import {
  MOB_CHITS,
  MOB_UP_TO,
  NO_RECRUITMENT_UP_TO,
  SHORTAGES,
  SPEECH_DICE,
  UNREST_BY_SPEECH,
} from '../../data/figures.ts';
import type { Play } from '../../engine/play.ts';
import type { Board } from '../../model/board.ts';
import type { Cause, Source } from '../../model/causes.ts';
import { hrao } from '../../model/hrao.ts';
import { type Modifier, total } from '../../model/modifiers.ts';
import { tell } from '../../model/scene.ts';
import { inRome } from '../../model/senators.ts';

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
    unrest: UNREST_BY_SPEECH[Math.min(result, UNREST_BY_SPEECH.length - 1)] ?? 0,
    shortage: SHORTAGES.includes(result),
    noRecruitment: !revolt && result <= NO_RECRUITMENT_UP_TO,
    mob: !revolt && result <= MOB_UP_TO,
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
export function grievances(board: Board): Modifier<Source & Cause>[] {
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
