import { advancedRule } from '../../effects/queries.ts';
import { alliedStrength, attackersOf, bleedAllies, freeAllies } from './allies.ts';

/** [2.02] */
export const provincialWarHooks = advancedRule('provincial-wars', {
  modifies: {
    'land-strength': ({ board }, { war }) => ({ add: alliedStrength(board, war, 'land') }),
    'naval-strength': ({ board }, { war }) => ({ add: alliedStrength(board, war, 'sea') }),
    'fleet-support': ({ board }, { war }) => ({ add: alliedStrength(board, war, 'sea') }),
  },
  forbids: { prosper: ({ board }, { province }) => attackersOf(board, province).length > 0 },
  triggers: {
    'debits-paid': () => ({ type: 'local-taxes', stage: 'list', provinces: [] }),
    'senate-armies-have-fought': () => ({ type: 'provincial-battles', stage: 'list', wars: [] }),
  },
  reacts: { fought: bleedAllies, 'war-ends': (scene, { war }) => freeAllies(scene, war.id) },
});
