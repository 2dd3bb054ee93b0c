import { pay } from '../../common/money.ts';
import { endTerm } from '../../common/provinces.ts';
import { ALLIES_GIFT, atLevel } from '../../data/cards/events.ts';
import { ANNUAL_REVENUE } from '../../data/figures.ts';
import { schedule, takenOver, trigger } from '../../engine/play.ts';
import type { Procedure } from '../../engine/procedure.ts';
import type { Board } from '../../model/board.ts';
import { playing } from '../../model/factions.ts';
import { hraoOrder } from '../../model/hrao.ts';
import { tell } from '../../model/scene.ts';
import { findSenator } from '../../model/senators.ts';
import { payBequests } from '../forum/bequests.ts';
import { debitsOf, payDebits } from './debits.ts';
import { collectTaxes, develop, takeIncome } from './income.ts';

/** [1.06] */
export const revenue: Procedure<'revenue'> = {
  stages: {
    open(play) {
      pay(play, 'bank', 'state', ANNUAL_REVENUE, 'annual-revenue');
      trigger(play, 'revenue-opens', []);
    },

    list({ board }, step) {
      step.queue = hraoOrder(board);
    },

    income: takeIncome,

    upkeep(play) {
      payBequests(play, 'rebels');
      if (play.board.revolt && !takenOver(play, 'pay-rebels'))
        schedule(play, { type: 'rebel-upkeep', stage: 'release' });
    },

    redistribution(play) {
      trigger(play, 'redistribution-opens', []);
      schedule(play, { type: 'redistribution', stage: 'share', undone: playing(play.board), guarded: [] });
    },

    provinces(play) {
      for (const province of play.board.provinces) develop(play, province);
      for (const province of play.board.provinces) collectTaxes(play, province);
      payBequests(play, 'state');
      trigger(play, 'state-collects', []);
    },

    contributions(play) {
      const { board } = play;
      tell(play, { type: 'debits-due', debits: debitsOf(board), treasury: board.treasury });
      schedule(play, {
        type: 'contributions',
        stage: 'give',
        order: hraoOrder(board),
        passes: 0,
        givers: [],
        largest: 0,
      });
    },

    debits: payDebits,
    paid: (play) => trigger(play, 'debits-paid', []),

    terms(play) {
      for (const province of play.board.provinces) {
        province.trouble = null;
        if (findSenator(play.board, province.governor)?.rebel !== false) continue;
        province.term--;
        if (province.term === 0) endTerm(play, province, 'term');
      }
      trigger(play, 'revenue-closes', []);
    },
  },
};

/** What the allies will add to the next annual revenue. */
export function enthusiasm(board: Board): number {
  return atLevel(ALLIES_GIFT, board.events['allied-enthusiasm']);
}

export const alliedEnthusiasm: Procedure<'allied-enthusiasm'> = {
  stages: {
    pay: (play) => pay(play, 'bank', 'state', enthusiasm(play.board), 'allied-enthusiasm'),
  },
};
