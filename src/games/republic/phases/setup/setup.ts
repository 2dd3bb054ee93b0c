import { choice, number } from '../../../../kernel/decision.ts';
import { oneOf, shuffled } from '../../../../kernel/dice.ts';
import { range } from '../../../../kernel/lists.ts';
import { nameLeader } from '../../common/arrivals.ts';
import { takeOffice } from '../../common/fortunes.ts';
import { appointGovernor, createProvince, getProvince, turnProvince } from '../../common/provinces.ts';
import { diceOff } from '../../common/rolls.ts';
import type { Era } from '../../data/cards/card.ts';
import type { ProvinceId } from '../../data/cards/ids.ts';
import { FULL_TERM } from '../../data/figures.ts';
import type { Play } from '../../engine/play.ts';
import { schedule } from '../../engine/play.ts';
import { ask, type Procedure } from '../../engine/procedure.ts';
import { hraoOrder } from '../../model/hrao.ts';
import { getSenator, idsOf, presentOf, senatorsOf } from '../../model/senators.ts';
import type { StepOf } from '../../model/state.ts';
import { deal } from './deal.ts';

// biome-ignore format: lists to scan
const FIRST_PROVINCES = ['gallia-cisalpina', 'hispania-citerior', 'hispania-ulterior', 'illyricum', 'sardinia-et-corsica', 'sicilia'] as const;
const LATER_PROVINCES = ['africa', 'asia', 'cilicia-et-cyprus', 'gallia-narbonensis', 'macedonia'] as const;

/** Each set is dealt by itself [3.02.4, 3.03.4]. */
const PROVINCE_SETS: Readonly<Record<Era, readonly { ids: readonly ProvinceId[]; developed: boolean }[]>> = {
  early: [],
  middle: [{ ids: FIRST_PROVINCES, developed: false }],
  late: [
    { ids: FIRST_PROVINCES, developed: true },
    { ids: LATER_PROVINCES, developed: false },
  ],
};

function dealProvinces(play: Play, step: StepOf<'setup'>): void {
  const { board } = play;
  for (const { ids, developed } of PROVINCE_SETS[board.era]) {
    for (const id of ids) {
      createProvince(play, id, 'setup');
      turnProvince(play, getProvince(board, id), developed, 'setup');
    }
    const seats = range(board.seats);
    const without = seats.length > ids.length && diceOff(play, 'provinces', seats, (seat) => seat, { lowest: true });
    const served = seats.filter((seat) => seat !== without);
    for (const [place, province] of shuffled(play.dice, ids).entries()) {
      const seat = served[place];
      if (seat !== undefined) step.provinces.push({ seat, province });
    }
  }
  const order = hraoOrder(board);
  step.provinces.sort((a, b) => order.indexOf(a.seat) - order.indexOf(b.seat));
}

/** [3.01] */
export const setup: Procedure<'setup'> = {
  stages: {
    deal(play, step) {
      deal(play);
      const [named] = play.rules.on('first-consul').flatMap((name) => name(play) ?? []);
      const consul = named ?? oneOf(play.dice, play.board.senators);
      consul.priorConsul = true;
      takeOffice(play, consul, 'rome-consul');
      step.queue = hraoOrder(play.board);
    },

    leaders: ask('name-leader', {
      who: (_, { queue }) => queue[0],
      form({ board }, _, seat) {
        const senators = idsOf(senatorsOf(board, seat));
        return { fields: [choice('senator', senators)], fallback: { senator: senators[0] ?? null } };
      },
      answer(play, step, seat, { senator }) {
        if (senator) nameLeader(play, seat, getSenator(play.board, senator));
        step.queue.shift();
        return 'again';
      },
    }),

    'deal-provinces': dealProvinces,

    governors: ask('place-governor', {
      who: (_, { provinces }) => provinces[0]?.seat,
      form({ board }, step, seat) {
        const provinces = step.provinces.filter((dealt) => dealt.seat === seat).map(({ province }) => province);
        const senators = idsOf(presentOf(board, seat).filter(({ office }) => office === null));
        const [province = 'sicilia'] = provinces;
        return {
          fields: [choice('province', provinces), choice('senator', senators), number('term', 1, FULL_TERM)],
          fallback: { province, senator: senators.at(-1) ?? '', term: 1 },
        };
      },
      answer(play, step, _, { province, senator, term }) {
        appointGovernor(play, getProvince(play.board, province), getSenator(play.board, senator), false, term);
        step.provinces = step.provinces.filter((dealt) => dealt.province !== province);
        return 'again';
      },
    }),

    plays: (play) => schedule(play, { type: 'play-cards', stage: 'play', queue: hraoOrder(play.board) }),
  },
};
