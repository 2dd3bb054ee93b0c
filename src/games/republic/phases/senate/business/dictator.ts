import { choice } from '../../../../../kernel/decision.ts';
import { at, distinct } from '../../../../../kernel/lists.ts';
import { takeOffice } from '../../../common/fortunes.ts';
import { activeWars } from '../../../common/wars/series.ts';
import { combinedStrength } from '../../../common/wars/strength.ts';
import { EMERGENCY } from '../../../data/figures.ts';
import type { BusinessRules } from '../../../engine/business.ts';
import { schedule } from '../../../engine/play.ts';
import type { Procedure } from '../../../engine/procedure.ts';
import { ask } from '../../../engine/procedure.ts';
import type { Board } from '../../../model/board.ts';
import { tell } from '../../../model/scene.ts';
import type { Aligned } from '../../../model/senator.ts';
import { freeForOffice, getSenator, idsOf, present } from '../../../model/senators.ts';
import { repopulateIfNeeded } from '../repopulate.ts';
import { isDone, isRejected, markDone } from '../sitting.ts';
import { yetToWish } from './consuls.ts';

/** [1.09.3] */
export function isEmergency(board: Board): boolean {
  const wars = activeWars(board);
  return wars.length >= EMERGENCY.wars || wars.some((war) => combinedStrength(board, war) >= EMERGENCY.strength);
}

/** The Senate can elect one until it has a Censor [1.09.32]. */
export const dictator: BusinessRules<'dictator'> = {
  offer(board) {
    if (isDone(board, 'dictator') || !isEmergency(board)) return null;
    const nominees = idsOf(freeForOffice(board)).filter((id) => !isRejected(board, `dictator:${id}`));
    return nominees.length > 0 ? [choice('nominee', nominees)] : null;
  },
  read: ({ nominee }) => ({ kind: 'dictator', nominee }),
  key: (_, { nominee }) => `dictator:${nominee}`,
  subjects: (_, { nominee }) => [nominee],
  pass(play, { nominee }) {
    markDone(play.board, 'dictator');
    takeOffice(play, getSenator(play.board, nominee), 'dictator');
    schedule(play, { type: 'name-master-of-horse', stage: 'name', dictator: nominee });
  },
};

function sittingConsuls(board: Board): Aligned[] {
  return present(board).filter(({ office }) => office === 'rome-consul' || office === 'field-consul');
}

/** [1.09.31] */
export const nameDictator: Procedure<'name-dictator'> = {
  recheck(play, step) {
    // Whatever came between may have changed their minds.
    step.wishes = [];
    repopulateIfNeeded(play);
  },
  stages: {
    name: ask('name-dictator', {
      together: true,
      window: { kind: () => 'idle' },
      who: ({ board }, { wishes }) => yetToWish(sittingConsuls(board), wishes),
      form: ({ board }) => ({
        fields: [choice('senator', [null, ...idsOf(freeForOffice(board))])],
        fallback: { senator: null },
      }),
      answer(play, step, seat, { senator }) {
        step.wishes.push({ seat, senator });
        tell(play, { type: 'named', seat, senator, office: 'dictator' });
        return 'again';
      },
    }),
    install(play, { wishes }) {
      const [nominee, ...others] = distinct(wishes.map(({ senator }) => senator));
      if (nominee && others.length === 0) dictator.pass(play, { kind: 'dictator', nominee });
    },
  },
};

/** [1.09.33] */
export const nameMasterOfHorse: Procedure<'name-master-of-horse'> = {
  stages: {
    name: ask('name-master-of-horse', {
      who: ({ board }, step) => (freeForOffice(board).length > 0 ? getSenator(board, step.dictator).seat : null),
      form({ board }, _, seat) {
        const eligible = freeForOffice(board);
        const { id } = eligible.find((senator) => senator.seat === seat) ?? at(eligible, 0);
        return { fields: [choice('senator', idsOf(eligible))], fallback: { senator: id } };
      },
      answer: (play, _, __, { senator }) => takeOffice(play, getSenator(play.board, senator), 'master-of-horse'),
    }),
  },
};
