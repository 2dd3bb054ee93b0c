import { playersIn } from '../model/factions.ts';
import type { State, Step } from '../model/state.ts';
import { type Asking, askingsAt, seatsAsked } from './pause.ts';
import type { Play } from './play.ts';
import { consult } from './play.ts';
import type { Pause, Question } from './procedure.ts';

// Where the engine itself looks at the players' secrets.

/** Anybody's raised hand, stop or readied order could hold a window that opens. */
export function consultAtWindow(play: Play, step: Step, pause: Pause<Step>): void {
  const { state, board } = play;
  if (!pause.window?.kind(state, step)) return;
  if (pause.questions.length === 0 || seatsAsked(askingsAt(state, step, pause), true).length > 0)
    consult(play, playersIn(board));
}

/** The factions that everybody can see are being waited for. Their secrets have had their say in this pause. */
export function openlyAsked(askings: readonly Asking[]): number[] {
  return askings.filter(({ question }) => !question.optional && !question.discreet).map(({ faction }) => faction);
}

/** With nobody openly awaited, whether the game goes on tells if anybody is being asked in secret. */
export function consultTheDiscreet(play: Play, pause: Pause<Step>, askings: readonly Asking[]): void {
  if (pause.questions.some(({ discreet }) => discreet) && openlyAsked(askings).length === 0)
    consult(play, playersIn(play.board));
}

/** The state by which to judge whether a faction need be asked. To read any secret from it is to consult that faction. */
export function consulting(play: Play, { type, discreet }: Question<Step>, faction: number): State {
  const { state } = play;
  if (discreet) return state;
  if (play.rules.all.answersInSecret.some((answers) => answers(type))) consult(play, [faction]);
  return {
    ...state,
    get factions() {
      consult(play, [faction]);
      return state.factions;
    },
  };
}
