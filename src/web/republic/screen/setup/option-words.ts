import type { AssassinationRule, ScenarioId } from '../../../../games/republic/pages/data.ts';

export const SCENARIO_BLURBS: Readonly<Record<ScenarioId, string>> = {
  early: 'Carthage and Macedon. The wars are the danger. Best for a first game.',
  middle: 'Provinces to plunder, and the first laws.',
  late: 'Rome is rich, and her generals are the danger.',
  'early-middle': 'Two eras, one after the other.',
  'middle-late': 'From the Gracchi to Caesar.',
  'early-late': 'The whole history. Very long.',
  alternative: 'All three decks shuffled together.',
};

export const ASSASSINATION_BLURBS: Readonly<Record<AssassinationRule, string>> = {
  ides: 'One die for the kill and one for the escape. If he is caught, his whole faction pays.',
  standard: 'One die settles both. If he is caught, his Faction Leader is tried.',
};

export const DESIGNS_BLURB = 'Each player makes a statesman in secret, from dozens of abilities, before the deal.';
