import type { Amending } from '../../kernel/amending.ts';
import { runOn } from './engine/run.ts';
import { playWith } from './engine/running.ts';
import type { RepublicTypes } from './engine/view.ts';
import type { Board } from './model/board.ts';
import { type Correction, correction } from './model/corrections.ts';
import { RULEBOOK } from './rulebook.ts';
import { type Backstage, backstageOf, stateBehind } from './tools/amending/backstage.ts';
import { canBeCorrected, correct, faultInCorrection } from './tools/amending/correct.ts';
import { recover } from './tools/amending/recover.ts';
import { sightOf } from './tools/position/opening.ts';

export const amending: Amending<RepublicTypes> = {
  isCheckpoint: ({ type }) => type === 'phase-began',
  backstage: backstageOf,
  sightOf,
  recover,
  reopen(board: Board, backstage: Backstage, present, play) {
    const state = stateBehind(board, backstage, present, play.dice);
    runOn(playWith(RULEBOOK, state, play));
    return state;
  },
  correctionSchema: correction,
  faultInCorrection,
  canBeCorrected,
  correct: (state, seat, wanted: Correction, play) => correct(playWith(RULEBOOK, state, play), seat, wanted),
};
