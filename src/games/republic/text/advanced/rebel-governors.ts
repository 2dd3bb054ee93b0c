import { UPKEEP } from '../../data/figures.ts';
import type { EventOf } from '../../model/events.ts';
import type { Phrase } from '../phrase.ts';
import { say, topic, who } from '../phrase.ts';
import { headline, normal, type Sentence } from '../sentences/sentence.ts';
import { RULE_SUMMARIES } from './summaries.ts';
import type { RuleWords } from './words.ts';

const COURSES: Readonly<Record<EventOf<'expedition'>['course'], (rebel: Phrase, province: Phrase) => Sentence>> = {
  stays: (rebel, province) => normal(say`${rebel} stayed in ${province}, and left the Senate to come for him.`),
  sails: (rebel, province) => headline(say`${rebel}’s forces sailed from ${province} for Italy.`),
  lands: (rebel, province) => headline(say`${rebel}’s forces from ${province} reached Italy.`),
  'turned-back': (rebel, province) => headline(say`${rebel}’s forces were driven back to ${province}.`),
};

export const rebelGovernorWords: RuleWords<'rebel-governors', 'rebel-province' | 'interception'> = {
  titles: {
    'rebel-province': 'Rebel province',
    interception: 'Interception',
    'rebel-armies': 'Rebel armies',
    'rebel-base-strength': 'Rebel base strength',
    'rebel-provincial-fleets': 'Rebel provincial fleets',
  },
  afterANumber: {
    'rebel-armies': 'for rebel armies',
    'rebel-provincial-fleets': 'rebel provincial fleets',
    'rebel-base-strength': 'rebel base strength',
  },
  help: {
    'rebel-governors': [
      RULE_SUMMARIES['rebel-governors'].summary,
      'It needs Provincial Wars. A rebel who stays at home wins only if the Republic collapses.',
    ],
    'rebel-province': [
      'Its governor is in revolt. He keeps its spoils and all its taxes, and holds it until he dies.',
      `The rebels pay ${UPKEEP} talents a year for each point of its base strength, and for each unit but their own veterans.`,
      'The Senate can attack it as a war, with at least as many fleets as it has, unless its forces have left for Italy.',
    ],
    interception: [
      'Rebels who sail for Italy meet the fleets in the reserve, before any other battle. No Military counts.',
      'A Victory turns them back to their province. After any other result they land.',
    ],
  },
  tellers: {
    expedition: ({ province, senator, course }) => COURSES[course](say`${who(senator)}`, say`${topic(province)}`),
  },
};
