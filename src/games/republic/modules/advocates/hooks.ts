import { advancedRule } from '../../effects/queries.ts';

/** The special prosecution of an assassin's leader has no Advocate [2.05.1]. */
export const advocateHooks = advancedRule('advocates', {
  triggers: {
    'business-tabled': (_, { business }) =>
      business.kind === 'prosecution' && { type: 'find-advocate', stage: 'name', asked: [] },
    'votes-cast': (_, { business }) => business.kind === 'prosecution' && { type: 'speeches', stage: 'roll' },
    verdict: (_, { vote: { business, advocate }, guilty, appeal }) =>
      business.kind === 'prosecution' && {
        type: 'verdict',
        stage: 'reward',
        advocate,
        prosecutor: business.prosecutor,
        guilty,
        appeal,
      },
  },
});
