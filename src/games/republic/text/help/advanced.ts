import { counted } from '../../../../kernel/words.ts';
import {
  ADVANCED_RULES,
  type AdvancedRule,
  MILITIA_COST,
  OMENS_FINE,
  PRIESTHOOD,
  RECALL_COST,
  SPONSORS_INFLUENCE,
  TRIAL_DICE,
  TRIAL_STAKE,
} from '../../data/advanced-rules.ts';
import { OMENS_COST } from '../../data/cards/events.ts';
import { APPEAL, OFFICE_INFLUENCE, UPKEEP } from '../../data/figures.ts';
import { pleaFor } from '../../modules/advocates/rules.ts';
import { ADVANCED_RULE_WORDS } from '../advanced.ts';
import { type Entry, entries, entry } from './entry.ts';

const offices = () => ({
  pontifex: [
    `The high priest, elected for life after the Consuls. He gains ${OFFICE_INFLUENCE.pontifex} Influence, earns a die’s worth of talents more each year, and can hold no other major office.`,
    'Once a year he may veto, and once a year name a priest. His Oratory and knights count twice in a battle vote.',
    `He pays the ${OMENS_COST} talents for Evil Omens. If he cannot he is deposed, and his faction owes the rest and ${OMENS_FINE} more.`,
    `A second Evil Omens in a year deposes him too, and so do two thirds of the votes cast. It costs him ${OFFICE_INFLUENCE.pontifex} Influence.`,
  ],
  priest: [
    `The Pontifex Maximus names him. He gains ${PRIESTHOOD.influence} Influence, and has ${counted(PRIESTHOOD.votes, 'more vote')} in a battle vote.`,
    'He can hold any other office. If he rebels, or the Pontifex gives his place to another, he loses that Influence.',
  ],
});

const terms = () => ({
  'battle-vote': [
    'A vote to send a force against a war, to reinforce it, or to recall or replace its commander.',
    'The Pontifex Maximus and the priests have more votes in it.',
  ],
  militia: [
    `A province’s own armies and fleets. Each costs ${MILITIA_COST} talents of local taxes, and needs no upkeep while the province is loyal.`,
    'They stay when the governor changes, and never become veterans.',
    'Armies with no legion beside them fight at half their number, rounded up, and take double losses.',
  ],
  'local-taxes': [
    `What a province raises each year for its own defence. It must buy armies or fleets at ${MILITIA_COST} talents each, and what is left over is lost.`,
    'The governor chooses which, and may add talents from his own purse.',
  ],
  'base-strength': [
    'What a province can put into a battle, on land or at sea, with no units at all. It is never halved or lost.',
  ],
  'under-attack': [
    'An active war has this province on its list. It yields no spoils or taxes, builds nothing and cannot develop.',
    'The first loyal province on the list must fight each year, unless a Senate force gets a Stalemate, Standoff or Victory in that war.',
  ],
  'allied-province': [
    'A province that has lost a battle, and gone over to the enemy. Its base strength and surviving forces add to that war’s.',
    'It returns to Rome, undeveloped and with no forces, when the Senate wins the war.',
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
  'disbanded-legion': [
    'A veteran legion that its victorious commander has retired, for 1 Oratory and 1 Influence. It costs no upkeep and cannot fight.',
    `As Consul or Dictator he can recall it for ${RECALL_COST} talents, and gives both points back.`,
    'The Senate can draft it as an ordinary legion once no other is left to raise.',
  ],
  advocate: [
    'The accused may ask any senator in Rome but the Censor and the Prosecutor to speak for him in the trial roll.',
    `The Advocate gains ${TRIAL_STAKE} Influence for an acquittal, and loses ${TRIAL_STAKE} for a conviction. A mob that kills the accused may kill him too.`,
  ],
  trial: [
    `When all have voted, ${TRIAL_DICE} dice are rolled, plus the Advocate’s Oratory and less the Prosecutor’s. With no Advocate the accused uses his own.`,
    `Each point above ${APPEAL.even} is ${APPEAL.votesPerPoint} votes to acquit, and each below is ${APPEAL.votesPerPoint} to convict, up to ${pleaFor(APPEAL.freedFrom)}.`,
  ],
});

/** What each rule's entry adds to its summary. The Pontifex has his office's. */
const rules = (): Record<Exclude<AdvancedRule, 'pontifex'>, string> => ({
  'provincial-wars':
    'A province that wins only drives the war off. One that loses becomes its ally, and the governor dies.',
  'rebel-governors': 'It needs Provincial Wars. A rebel who stays at home wins only if the Republic collapses.',
  disbandment: 'A victor who disbands a legion must come home, and cannot revolt that year.',
  advocates: `A Prosecutor who fails to convict loses ${TRIAL_STAKE} Influence.`,
  'passing-laws': `Nothing can veto it. If it passes its Sponsor gains ${SPONSORS_INFLUENCE.sponsor} Influence and its Co-sponsor ${SPONSORS_INFLUENCE.cosponsor}, and if not it is discarded.`,
});

export function advancedHelp(): Entry[] {
  const more = rules();
  return [
    ...entries('Office', offices()),
    ...entries('Term', terms()),
    ...ADVANCED_RULES.filter((id) => id !== 'pontifex').map((id) =>
      entry(id, 'Term', [ADVANCED_RULE_WORDS[id].summary, more[id]]),
    ),
  ];
}
