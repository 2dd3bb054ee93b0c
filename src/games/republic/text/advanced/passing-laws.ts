import { SPONSORS_INFLUENCE } from '../../data/advanced-rules.ts';
import { faction, say } from '../phrase.ts';
import { detail, normal } from '../sentences/sentence.ts';
import { card } from '../things.ts';
import { RULE_SUMMARIES } from './summaries.ts';
import type { RuleWords } from './words.ts';

export const passingLawWords: RuleWords<'passing-laws'> = {
  titles: {},
  help: {
    'passing-laws': [
      RULE_SUMMARIES['passing-laws'].summary,
      `Nothing can veto it. If it passes its Sponsor gains ${SPONSORS_INFLUENCE.sponsor} Influence and its Co-sponsor ${SPONSORS_INFLUENCE.cosponsor}, and if not it is discarded.`,
    ],
  },
  tellers: {
    'law-rejected': ({ law }) => detail(say`${card(law)} was discarded.`),
    'law-returned': ({ law, seat }) =>
      normal(say`The Senate closed before it could vote on ${card(law)}, which went back to ${faction(seat)}.`),
  },
};
