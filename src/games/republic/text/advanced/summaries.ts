import type { AdvancedRule } from '../../data/advanced-rules.ts';

/** Apart from the rules' other words, since every first page loads these to describe a table. */
export const RULE_SUMMARIES: Readonly<Record<AdvancedRule, { title: string; summary: string }>> = {
  pontifex: {
    title: 'Pontifex Maximus',
    summary: 'A high priest, elected for life, has a free veto and names priests, but pays for evil omens.',
  },
  'provincial-wars': {
    title: 'Provincial Wars',
    summary: 'Provinces build their own forces, and must fight the wars that the Senate does not hold off.',
  },
  'rebel-governors': {
    title: 'Rebel Governors',
    summary: 'A governor can revolt with his province’s forces, and either march on Rome or hold out at home.',
  },
  disbandment: {
    title: 'Disbandment and Recall',
    summary: 'A victor can retire his veterans for Oratory and Influence, and call them back as Consul or Dictator.',
  },
  advocates: {
    title: 'Advocates',
    summary: 'The accused can name an Advocate, whose Oratory is rolled against the Prosecutor’s for extra votes.',
  },
  'passing-laws': {
    title: 'Passing Laws',
    summary: 'A law needs two sponsors and a majority in the Senate before it takes effect.',
  },
};
