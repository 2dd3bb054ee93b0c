import { listed } from '../../../../kernel/words.ts';
import { FINE_INFLUENCE, FINE_POPULARITY, HIGHEST_TO_CATCH, LOWEST_TO_KILL } from '../../data/assassination.ts';
import { TABLE, UNREST_AFTER } from '../../data/battles.ts';
import { SAFE_TREASURY } from '../../data/cards/events.ts';
import { LAND_BILL_TYPES, LAND_BILLS } from '../../data/cards/land-bills.ts';
import { FATAL_WARS } from '../../data/endings.ts';
import {
  ALIGNED,
  ANNUAL_REVENUE,
  APPEAL,
  COUNTERS,
  CUP,
  DEVELOPERS_INFLUENCE,
  DEVELOPS_ON,
  EMERGENCY,
  EVENT_ROLL,
  FAILS_FROM,
  FULL_TERM,
  GIFTS,
  HONESTY,
  KNIGHT_COMES_ON,
  LEADERS_INCOME,
  MINOR_PENALTY,
  MOST_POPULARITY,
  OFFICE_INFLUENCE,
  PRICE_OF_THE_CHAIR,
  RANSOM,
  REVIVES_ON,
  UNIT_COST,
  UNREST_BY_SPEECH,
  UPKEEP,
  WAR_COST,
} from '../../data/figures.ts';
import { SHOWS } from '../../data/shows.ts';
import { landBillTitle } from '../business.ts';
import { TOTALS, talents } from '../things.ts';
import { type Entry, entries } from './entry.ts';

const senators = () => ({
  military: ['His skill in war. It is added to his force in battle, but can at most double it.'],
  oratory: ['His skill as a speaker. Each point is a vote in the Senate, and helps him to persuade.'],
  loyalty: ['How hard he is to persuade into another faction. Talents in his purse make it harder still.'],
  influence: [
    'His standing in Rome, won by offices, victories and gifts to the State.',
    'It helps him to persuade and defends him at a trial. When the era ends, the faction that has the most is the winner.',
  ],
  popularity: [
    `What the people think of him, from −${MOST_POPULARITY} to ${MOST_POPULARITY}. Games, Land Bills and victories raise it.`,
    'It is added to his speech as HRAO, and to his appeal if he is tried.',
  ],
  knights: [
    'Each knight gives his senator 1 vote, and 1 talent a year.',
    `In your initiative a senator attracts one if a die and the talents that he spends make ${KNIGHT_COMES_ON}.`,
    'Or he can pressure his knights: each pays a die’s worth of talents and leaves.',
  ],
  talents: [
    'Rome’s money. A senator’s own purse pays for bribes, knights, games and votes, and is lost when he dies.',
    'Talents move between purses only in the Revenue Phase.',
  ],
  votes: [
    'A senator in Rome has his Oratory plus his knights, and can buy more for one vote at 1 talent each.',
    'A motion passes with more votes for than against. Deposing a Pontifex Maximus takes two thirds.',
  ],
  'faction-treasury': [
    'Your faction’s secret purse, which no death can touch.',
    'It pays for counter-bribes, ransoms, rebel forces and recalled veterans, but not for votes, bribes, knights or games.',
  ],
  'faction-leader': [
    `He earns ${LEADERS_INCOME} talents a year where others earn 1, and cannot be persuaded away.`,
    'When he dies, an heir of his family takes his place.',
  ],
  'prior-consul': ['He has been Consul or Dictator, and so can be elected Censor.'],
  corrupt: ['He has taken money from a province or a concession, so the Censor can try him on a minor charge.'],
  major: ['He has held a major office in the past year, so the Censor can try him, even for his life.'],
  captive: [
    'A prisoner of the enemy: he has no votes or income, and his Influence does not count for winning.',
    `His ransom is ${talents(RANSOM.perInfluence)} for each point of his Influence, and at least ${RANSOM.least} talents. Unpaid, he dies when the war ends, or at the next Forum Phase if barbarians hold him.`,
  ],
  rebel: [
    'He has taken up arms against the Senate, and has lost his office, knights, concessions and income.',
    'His faction wins if he takes Rome. If the revolt fails, every rebel dies.',
  ],
  unaligned: ['He belongs to no faction and does not vote. Any faction can try to persuade him in its initiative.'],
  statesman: [
    'A great man, with powers of his own, whom you play from your hand at the start or in a Revolution Phase.',
    'He takes the place of his family’s senator. You cannot play him while a rival has that family.',
  ],
  concession: [
    'A business that pays a senator, and lets the Censor try him for it.',
    'Play one from your hand in a Revolution Phase, or have the Senate grant one from the Forum. With Neutrals, play it at any time.',
  ],
  'mortality-chit': [
    `The cup has a chit for each of the ${CUP.numbers} families, ${CUP.kept - CUP.numbers} blanks, and ${CUP.chits - CUP.kept} that draw two more.`,
    'A senator who is in danger dies if his number is drawn.',
  ],
});

const offices = () => ({
  hrao: [
    'The Highest Ranking Available Official: the first in Rome of Dictator, Rome Consul, Field Consul, Censor, Master of Horse and any Pontifex Maximus, or else the senator with most Influence.',
    'He speaks to the people and opens the Senate, and his faction goes first.',
  ],
  chair: [
    'He chairs the Senate: he puts the motions, calls the factions to vote and adjourns.',
    `Others need a Tribune to put a motion. If all his rivals vote against his, he loses ${PRICE_OF_THE_CHAIR} Influence or the chair.`,
  ],
  consul: [
    `Two are elected each year as a pair, and each gains ${OFFICE_INFLUENCE['rome-consul']} Influence.`,
    'The Rome Consul chairs the Senate, and the Field Consul is first to go to war.',
  ],
  'rome-consul': [
    `He gains ${OFFICE_INFLUENCE['rome-consul']} Influence and chairs the Senate, unless there is a Dictator.`,
    'He can go to war only with or after the Field Consul, and his leaving closes the Senate.',
  ],
  'field-consul': [
    `He gains ${OFFICE_INFLUENCE['field-consul']} Influence, and is the first Consul to be sent to war.`,
  ],
  dictator: [
    `With ${EMERGENCY.wars} active wars, or one of strength ${EMERGENCY.strength} by land and sea, the Consuls can name one or the Senate elect one. With Neutrals, every Crisis has one.`,
    `He gains ${OFFICE_INFLUENCE.dictator} Influence, takes the chair and picks a Master of Horse. His motions cannot be vetoed.`,
  ],
  'master-of-horse': [
    `The Dictator’s deputy, who gains ${OFFICE_INFLUENCE['master-of-horse']} Influence.`,
    'He goes to war with the Dictator, adds his own Military and shares the danger.',
  ],
  censor: [
    `Elected each year from the Prior Consuls, he gains ${OFFICE_INFLUENCE.censor} Influence.`,
    'He may bring one capital prosecution or two minor ones. With Neutrals there are none.',
  ],
  proconsul: [
    'A commander whose war is not yet won. He stays with his army, and attacks each year until he wins or is recalled.',
  ],
  governor: [
    `The Senate sends him to a province for ${FULL_TERM} years, and he has no votes while he is away.`,
    'Each year he may take its spoils, which makes him corrupt.',
  ],
});

const state = () => ({
  unrest: [
    'The people’s anger. It is taken from the HRAO’s speech each year, and a total below 0 ends the Republic.',
    'Droughts, defeats and neglected wars raise it. Games, Land Bills and victories lower it.',
  ],
  'state-treasury': [
    `Rome’s money: ${ANNUAL_REVENUE} talents a year, with taxes, spoils and gifts. It pays for wars, forces and Land Bills.`,
    `If it cannot pay, everybody loses. Below ${SAFE_TREASURY}, bad events alone could ruin it.`,
  ],
  contribution: [
    'Once a year a senator may give the State talents from his own purse.',
    `He gains ${listed(
      GIFTS.toReversed().map(({ talents, influence }) => `${influence} Influence for ${talents}`),
      'or',
    )}.`,
  ],
  province: [
    'Land won in war. With a governor it pays taxes to the State, though a poor one can cost money.',
    `Each year it develops on a roll of ${DEVELOPS_ON}, or ${DEVELOPS_ON - HONESTY} if he is not corrupt, and he then gains ${DEVELOPERS_INFLUENCE} Influence.`,
  ],
  'forum-place': [
    'Where things wait to be taken up: unaligned senators, and concessions and provinces with no holder.',
  ],
  curia: [
    'Where dead families, destroyed concessions and enemy leaders without a war wait.',
    `Each rolls a die every year. On ${REVIVES_ON} or more a family or concession returns to the Forum, and a leader dies.`,
  ],
  initiative: [
    `A faction’s go in the Forum Phase. It draws a card, unless two dice show ${EVENT_ROLL} and bring an event.`,
    'Then it may try a persuasion, attract or pressure knights, hold games and change its leader.',
  ],
  persuasion: [
    `Your senator adds his Oratory, Influence and bribe, and takes off the target’s Loyalty and talents, any counter-bribes, and ${ALIGNED} if the target has a faction.`,
    `The target joins you if two dice come to that or less, but ${FAILS_FROM} or more always fails.`,
    'He keeps all the money either way.',
  ],
  games: [
    'In your initiative a senator can pay for a show, which raises his Popularity and lowers Unrest by as much.',
    `${listed(Object.values(SHOWS).map(({ name, price, size }) => `${name} gives ${size} for ${price} talents`))}.`,
  ],
  speech: [
    'Each year the HRAO rolls three dice, adds his Popularity and takes off the Unrest.',
    `On ${UNREST_BY_SPEECH.findIndex((change) => change < 0)} or more Unrest falls. On ${UNREST_BY_SPEECH.findLastIndex((change) => change > 0)} or less it rises, and the lowest totals hinder recruiting or bring a mob.`,
    'Below 0 the people revolt.',
  ],
  'no-recruitment': ['The people refuse to serve: the Senate can raise no legions or fleets this year.'],
  stops: [
    'The moments at which the game waits for you, in case you want to act out of turn.',
    'Elsewhere it passes for you, unless you have raised your hand. Nobody is told who is holding it up.',
  ],
});

const senate = () => ({
  'land-bill': [
    'It gives land to the poor: Unrest falls, its two sponsors gain Popularity, and those who vote against lose some.',
    ...LAND_BILL_TYPES.map((type) => {
      const { unrest, cost, once } = LAND_BILLS[type];
      return `A ${landBillTitle(type)} lowers Unrest by ${unrest}, and costs ${cost} talents ${once ? 'once' : 'a year'}.`;
    }),
  ],
  prosecution: [
    'The Censor names the accused and a prosecutor, and the Senate votes. The accused’s Influence counts as votes for him.',
    `A minor conviction costs ${MINOR_PENALTY} Influence, ${MINOR_PENALTY} Popularity and his concessions. A capital one costs his life.`,
    'The prosecutor gains half the Influence lost. With Advocates, a trial roll adds votes to one side.',
  ],
  appeal: [
    `The accused may roll two dice and add his Popularity. Each point above ${APPEAL.even} is ${APPEAL.votesPerPoint} votes for him, and each below is ${APPEAL.votesPerPoint} against.`,
    `On ${APPEAL.freedFrom} or more he is freed, and the mob turns on his accusers. On ${APPEAL.killedUpTo} or less it kills him.`,
  ],
  assassination: [
    `Once a year, while the Senate sits, your senator in Rome may strike at a rival’s. A roll of ${LOWEST_TO_KILL} or more kills.`,
    `With two dice, ${HIGHEST_TO_CATCH.ides} or less on the second catches him: he dies, and each of your senators loses ${FINE_INFLUENCE} Influence and ${FINE_POPULARITY} Popularity.`,
    `With one die, ${HIGHEST_TO_CATCH.standard} or less catches him: he dies, and your Faction Leader is tried for his life.`,
  ],
  veto: [
    'A Tribune can end a motion or a trial at once, if your faction has not yet voted on it.',
    'He cannot stop a Dictator’s motion, a vote for Consul for Life or on a law, or the trial of an assassin’s leader.',
  ],
});

const war = () => ({
  legions: [
    `Each adds 1 to a battle on land. One costs ${UNIT_COST} talents to raise and ${UPKEEP} a year, and Rome can have ${COUNTERS}.`,
  ],
  veterans: [
    'A legion that counts as two. One is made by each land battle that is not a Defeat or Disaster.',
    'It owes allegiance to the commander who made it, and follows him if he rebels.',
  ],
  fleets: [
    'Each adds 1 to a battle at sea, and legions need them to reach a war overseas.',
    `One costs ${UNIT_COST} talents to raise and ${UPKEEP} a year, and Rome can have ${COUNTERS}.`,
  ],
  reserve: ['The legions and fleets that are raised and in Italy, ready for the Senate to send out.'],
  garrison: [
    'Legions posted in a province, to hold it against raids, disorder and pretenders, and with Provincial Wars against wars.',
  ],
  'fleet-support': ['The fleets that must be with an army for it to fight this war on land. They add no strength.'],
  'naval-victory': ['This war’s fleet has been beaten for good, so it can now be fought on land.'],
  active: [
    `An active war costs the State ${WAR_COST} talents a year.`,
    `If ${FATAL_WARS} are active when a Combat Phase ends, everybody loses.`,
  ],
  inactive: [
    'This war costs nothing yet. It turns active if Rome attacks it, or a matching war or its leader is drawn.',
  ],
  imminent: ['This war turns active as a year begins, one of each series at a time, or at once if Rome attacks it.'],
  dormant: ['This revolt sleeps until Rome owns its province, or attacks it.'],
  unprosecuted: ['An active war that Rome did not fight, or did not keep a force at. It adds 1 Unrest each year.'],
  'matching-wars': [
    'Wars of one series, such as the Punic Wars. Two active together are each twice as strong, and three thrice.',
    'Rome must send a commander to the earlier before it can attack the later.',
  ],
  disaster: [
    `If the three dice alone show this number, half the force is lost and Unrest rises by ${UNREST_AFTER.disaster}, however strong it was.`,
  ],
  standoff: ['If the three dice alone show this number, a quarter of the force is lost and the war goes on.'],
  victory: [
    `A battle total of ${TOTALS.victory}, with no losses from ${TABLE.victory}. On land it ends the war.`,
    `Unrest falls by ${-UNREST_AFTER.victory}, and the commander gains half the war’s printed strength in Influence and in Popularity.`,
  ],
  stalemate: [
    `A battle total of ${TOTALS.stalemate}. Rome loses up to ${TABLE.stalemate - TABLE.defeat - 1} legions and as many fleets, and the war goes on.`,
  ],
  defeat: [
    `A battle total of ${TOTALS.defeat}. The commander dies, units are lost, and Unrest rises by ${UNREST_AFTER.defeat}.`,
  ],
  spoils: [
    'A war’s spoils go to the State when it is won.',
    'A province’s spoils go to its governor if he chooses to take them, which makes him corrupt.',
    'With Neutrals, the Senate’s spoils are the posts and concessions that the Ruling Coalition shares out.',
  ],
  'civil-war': [
    'A victorious commander, or with Rebel Governors a governor, has turned on Rome. It counts as one active war.',
    'Once he marches, he wins if he defeats the Senate’s army or none is sent. If he is beaten, every rebel dies.',
  ],
});

export type BasicTerm = keyof (ReturnType<typeof senators> &
  ReturnType<typeof offices> &
  ReturnType<typeof state> &
  ReturnType<typeof senate> &
  ReturnType<typeof war>);

export function termHelp(): Entry[] {
  return [...entries('Term', { ...senators(), ...state(), ...senate(), ...war() }), ...entries('Office', offices())];
}
