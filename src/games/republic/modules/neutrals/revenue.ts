import { highest, isAmong, remove, sumOf } from '../../../../kernel/lists.ts';
import { collect } from '../../common/concessions.ts';
import { changePopularity } from '../../common/popularity.ts';
import { provincesOf } from '../../common/provinces.ts';
import { GIFTS, INFLUENCE_TO_RULE, INFLUENCE_TO_STAND, SIDES } from '../../data/figures.ts';
import type { ChartId } from '../../data/neutral-charts.ts';
import { UPRIGHT } from '../../data/neutral-charts.ts';
import { may } from '../../effects/ask.ts';
import type { Play } from '../../engine/play.ts';
import { schedule } from '../../engine/play.ts';
import type { Procedure } from '../../engine/procedure.ts';
import { alwaysAsked, ask } from '../../engine/procedure.ts';
import { secretsOf } from '../../model/factions.ts';
import type { Aligned, Senator } from '../../model/senator.ts';
import { getSenator, inRome, loyalAndFreeOf, senatorsOf } from '../../model/senators.ts';
import { giveToState } from '../../phases/revenue/contributions.ts';
import { surchargeField, yields } from '../../phases/revenue/income.ts';
import { redistribute, sharingForm } from '../../phases/revenue/redistribution.ts';
import type { Rulings } from './faction.ts';
import {
  chartOf,
  fitness,
  follow,
  holds,
  neutralsInOrder,
  neutralsOf,
  pickSenator,
  spenderAmong,
  whim,
} from './faction.ts';

/** [4.03.3] */
function plunders(play: Play, governor: Aligned): boolean {
  const { seat } = governor;
  if (isAmong(UPRIGHT, governor.statesman) || !may(play.board, 'take-spoils', governor)) {
    follow(play, seat, 'upright');
    return false;
  }
  const { plundersOn } = chartOf(play.board, seat);
  const die = plundersOn > 1 && plundersOn <= SIDES ? whim(play) : 0;
  const takes = (die || 1) >= plundersOn;
  follow(play, seat, takes ? 'takes-spoils' : 'leaves-spoils', { die });
  return takes;
}

export const REVENUE_RULINGS: Rulings = {
  'take-income'(play, seat) {
    const { board } = play;
    const before = Object.fromEntries(loyalAndFreeOf(board, seat).map(({ id, talents }) => [id, talents]));
    schedule(play, { type: 'neutral-income', stage: 'gouge', seat, before });
    const spoils = loyalAndFreeOf(board, seat).flatMap((governor) => {
      const provinces = provincesOf(board, governor).filter((province) => yields(board, province));
      return provinces.length > 0 && plunders(play, governor) ? provinces : [];
    });
    return { spoils: spoils.map(({ id }) => id), surcharge: {} };
  },
  // Money that has been placed never moves. Only an Open Bodyguard is settled here [4.07.4].
  redistribute(play, seat, { fallback }) {
    const worthy = senatorsOf(play.board, seat).filter(({ influence }) => influence >= INFLUENCE_TO_STAND);
    const greatest = holds(play.state, seat, 'open-bodyguard') ? highest(worthy, ({ influence }) => influence) : [];
    const senator = pickSenator(play, greatest.filter(inRome));
    if (!senator) return fallback;
    follow(play, seat, 'open-bodyguard');
    return { ...fallback, bodyguard: senator.id };
  },
  'pay-bodyguard': (_play, _seat, { fallback }) => fallback,
  // They give after the Players have.
  contribute: () => ({ talents: {} }),
};

/** What goes first to the Faction Treasury and to each senator. The Faction Leader has the rest [4.03.1]. */
const SHARING: Readonly<
  Record<ChartId, (income: number, senators: number, play: Play) => { treasury: number; each: number }>
> = {
  imperials: (income, _, play) => ({ treasury: Math.min(income, whim(play)), each: 0 }),
  plutocrats: (income, senators) => ({ treasury: income % senators, each: Math.floor(income / senators) }),
  conservatives: (income) => ({ treasury: Math.floor(income / 2), each: 0 }),
  populists: (income, senators) => ({ treasury: income > senators ? 1 : 0, each: 1 }),
};

export const neutralIncome: Procedure<'neutral-income'> = {
  stages: {
    // No chart says whether to profit from a drought.
    gouge: ask('gouge', {
      sealed: true,
      who: (_, { seat }) => seat,
      form: ({ board }, _, seat) => ({
        fields: [surchargeField(board, loyalAndFreeOf(board, seat))],
        fallback: { surcharge: {} },
      }),
      answer(play, _step, _seat, { surcharge }) {
        for (const concession of play.board.concessions) {
          const more = surcharge[concession.id] ?? 0;
          if (more === 0) continue;
          collect(play, concession, more);
          changePopularity(play, getSenator(play.board, concession.holder ?? ''), -(1 + more), concession.id);
        }
      },
    }),
    share(play, { seat, before }) {
      const { board } = play;
      const senators = loyalAndFreeOf(board, seat);
      const chart = neutralsOf(board).charts[seat];
      const income = sumOf(senators, ({ id, talents }) => talents - (before[id] ?? talents));
      if (!chart || income === 0) return;
      // Each of them has earned at least a talent, so no share can be more than is left.
      const { treasury, each } = SHARING[chart](income, senators.length, play);
      const leader = income - treasury - each * senators.length;
      follow(play, seat, 'income', { income, treasury, each, leader });
      const chief =
        senators.find((one) => one.leader) ?? (leader > 0 && pickSenator(play, senators, (one) => fitness(board, one)));
      const purses = senators.map((one) => [
        one.id,
        (before[one.id] ?? one.talents) + each + (one === chief ? leader : 0),
      ]);
      const faction = secretsOf(play.state, seat).treasury + treasury;
      redistribute(play, seat, { talents: { ...Object.fromEntries(purses), faction } });
    },
  },
};

/** The least gift that would give him the Influence to be Consul for Life, if he can afford one. */
function priceOfRule({ influence, talents }: Senator): number | undefined {
  if (influence >= INFLUENCE_TO_RULE) return undefined;
  return GIFTS.findLast((gift) => influence + gift.influence >= INFLUENCE_TO_RULE && gift.talents <= talents)?.talents;
}

/** [4.03.4] */
export const neutralGifts: Procedure<'neutral-gifts'> = {
  stages: {
    give(play, { largest }) {
      const { board } = play;
      for (const seat of neutralsInOrder(board)) {
        const senators = loyalAndFreeOf(board, seat);
        const matches = largest > 0 && chartOf(board, seat).matchesGifts;
        const spender =
          matches &&
          spenderAmong(
            play,
            senators.filter(({ talents }) => talents >= largest),
          );
        for (const senator of senators) {
          const price = priceOfRule(senator);
          if (price === undefined && senator !== spender) continue;
          follow(play, seat, price ? 'buys-rule' : 'matches-gift', { talents: price ?? largest });
          giveToState(play, senator, price ?? largest);
        }
      }
    },
  },
};

/** Having seen what the Neutrals hold, each Player may fill or empty his Faction Treasury once more. */
export const lastTransfers: Procedure<'last-transfers'> = {
  stages: {
    share: ask('redistribute', {
      together: true,
      unasked: alwaysAsked,
      who: (_, { undone }) => undone,
      form: (state, _, seat) => sharingForm(state, seat),
      answer(play, { undone }, seat, answer) {
        redistribute(play, seat, answer);
        remove(undone, seat);
        return 'again';
      },
    }),
  },
};
