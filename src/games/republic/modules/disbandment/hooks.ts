import { advancedRule } from '../../effects/queries.ts';

/** [2.04] */
export const disbandmentHooks = advancedRule('disbandment', {
  triggers: {
    'cards-played': (_, { seat }) => ({ type: 'disband', stage: 'choose', seat }),
    'other-business': () => ({ type: 'offer-recall', stage: 'list', senators: [] }),
  },
  reacts: {
    dies({ board }, { senator }) {
      board.pool.legions += senator.disbanded;
    },
  },
});
