import { type Ending, FATAL_WARS } from '../../data/endings.ts';
import {
  ANNUAL_REVENUE,
  HAND_LIMIT,
  INFLUENCE_TO_RULE,
  INFLUENCE_TO_STAND,
  INITIATIVES,
  UPKEEP,
  WAR_COST,
} from '../../data/figures.ts';
import type { Phase } from '../../model/board.ts';
import { TOTALS } from '../things.ts';
import { type Entry, entries } from './entry.ts';

/** The phases of a year, and the ways that the last one ends. */
export function yearHelp(): Entry[] {
  const phases: Record<Phase, string[]> = {
    setup: ['Each faction is dealt its senators and cards, names a leader, and plays any statesmen and concessions.'],
    mortality: [
      'Imminent wars turn active.',
      'Then one mortality chit is drawn, and the senator with that number dies.',
    ],
    revenue: [
      'Your senators earn talents, and you share them out among their purses and your Faction Treasury.',
      `The State gains ${ANNUAL_REVENUE} talents, its taxes and any gifts, and then pays its bills.`,
    ],
    forum: [
      `There are ${INITIATIVES} initiatives: one for each faction, and the rest auctioned.`,
      'In yours you draw a card, and may persuade a senator, attract a knight, hold games and change your leader.',
    ],
    population: [
      'Each drought and each unprosecuted war adds 1 to Unrest.',
      'Then the HRAO speaks to the people, who may calm down, riot or revolt.',
    ],
    senate: [
      'The Senate elects Consuls, perhaps a Dictator, and a Censor, who may prosecute.',
      'It then votes on governors, concessions, Land Bills, levies and commands. Tribunes and daggers can come out at any time.',
      'With Neutrals nothing is voted on: a Ruling Coalition shares out the posts, and a military plan sends the forces.',
    ],
    combat: [
      'Each commander attacks his war: three dice, plus his force and Military, less the war’s strength.',
      `A total of ${TOTALS.victory} is a Victory, ${TOTALS.stalemate} a Stalemate, and ${TOTALS.defeat} a Defeat that kills him.`,
    ],
    revolution: [
      `Factions trade cards, play statesmen and concessions, and discard down to ${HAND_LIMIT}.`,
      'Then each victorious commander gives up his army, or marches on Rome with it.',
    ],
  };
  // Era Ends is explained as a card.
  const endings: Record<Exclude<Ending, 'era-ends'>, string[]> = {
    'too-many-wars': [`Everybody loses if ${FATAL_WARS} or more wars are active when a Combat Phase ends.`],
    'people-revolt': [
      'Everybody loses if the HRAO’s speech totals less than 0, unless a rebel is there to seize power.',
      'Keep Unrest low with games, Land Bills and victories.',
    ],
    bankruptcy: [
      'Everybody loses if the State cannot pay a bill, unless a rebel is there to seize power.',
      `Each year it owes ${WAR_COST} talents for each active war and ${UPKEEP} for each legion and fleet, and events can demand more.`,
    ],
    'rebel-defeated': [
      `A rebel who takes Rome with ${FATAL_WARS} or more wars active must fight them until ${FATAL_WARS - 1} are left.`,
      'Anything short of Victory in each battle, and everybody loses.',
    ],
    'no-factions': ['Everybody loses if every faction has quit or been wiped out.'],
    coup: ['A rebel who marches on Rome wins if he defeats the Senate’s army, or if no army is sent against him.'],
    collapse: ['A rebel wins if the State goes bankrupt or the people revolt while he is in arms.'],
    'consul-for-life': [
      `The Senate can elect a senator with ${INFLUENCE_TO_STAND} Influence. One in Rome with ${INFLUENCE_TO_RULE} needs no vote.`,
      'If several qualify in one year, the greatest has it, and they are compared again as they come home or change in Influence.',
      'His player then decides for every loyal faction in the Senate, and no assassin can touch him.',
      'If he is alive when the year ends, his faction wins.',
    ],
  };
  return [...entries('Phase', phases), ...entries('Ending', endings)];
}
