import {
  ALLIES_GIFT,
  DISASTER_COST,
  EPIDEMIC_CHITS,
  EVENT_IDS,
  EVENTS,
  type EventId,
  OMENS_COST,
  ORDER_KEPT_ON,
  RAIDS_HELD_ON,
  RHODIAN_FLEETS,
  VERRES_TALENTS,
} from '../../data/cards/events.ts';
import { OTHER_CARDS, type OtherCard } from '../../data/cards/other.ts';
import { ADVANCED_RULE_WORDS } from '../advanced.ts';
import { type Entry, entry, titles } from './entry.ts';

/** What each event does the first time that it comes up, and on its dark side. */
export const EVENT_EFFECTS: Readonly<Record<EventId, readonly [light: string, dark: string]>> = {
  'allied-enthusiasm': [
    `The State gains ${ALLIES_GIFT.light} talents with next year’s revenue.`,
    `The State gains ${ALLIES_GIFT.dark} talents in all with next year’s revenue.`,
  ],
  'ally-deserts': [
    'In this year’s battles, an even roll adds the first die to the enemy’s strength.',
    'In this year’s battles, an even roll adds the last two dice to the enemy’s strength.',
  ],
  'barbarian-raids': [
    `Next year each frontier province is overrun unless two dice, its strength, twice its garrison and its governor’s Military make ${RAIDS_HELD_ON.light}.`,
    `Next year each frontier province needs ${RAIDS_HELD_ON.dark}, not ${RAIDS_HELD_ON.light}, to keep from being overrun.`,
  ],
  drought: [
    'Unrest rises by 1 before the speech, and those who hold grain may raise their prices next year.',
    'Each drought adds 1 more Unrest, and lets grain prices rise further.',
  ],
  'enemy-leader-dies': [
    'As this Forum Phase ends, the HRAO picks an enemy leader to die.',
    'The dead leader’s strongest war also pays half its spoils and goes back into the deck.',
  ],
  'enemys-ally-deserts': [
    'In this year’s battles, an odd roll takes the first die from the enemy’s strength.',
    'In this year’s battles, an odd roll takes the last two dice from the enemy’s strength.',
  ],
  epidemic: [
    `It draws ${EPIDEMIC_CHITS} mortality chits against the senators in Rome.`,
    `It draws ${EPIDEMIC_CHITS} mortality chits, and the first senator abroad to come up dies.`,
  ],
  'evil-omens': [
    `The State pays ${OMENS_COST} talents, and nearly every roll is 1 worse until the next Forum Phase.`,
    'Nearly every roll is a further 1 worse.',
  ],
  'internal-disorder': [
    `Next year undeveloped provinces yield nothing, and each revolts and kills its governor unless a die and its garrison make ${ORDER_KEPT_ON.light}.`,
    `Next year each undeveloped province needs ${ORDER_KEPT_ON.dark}, not ${ORDER_KEPT_ON.light}, to keep from revolt.`,
  ],
  'manpower-shortage': [
    'Legions and fleets cost twice as much to raise this year.',
    'Each further shortage adds the usual price of a unit once more.',
  ],
  'mob-violence': [
    'A mortality chit is drawn for each point of Unrest, against senators in Rome whose Popularity is below the Unrest.',
    'The mob draws a die’s worth of chits more, and spares only those whose Popularity is above the Unrest.',
  ],
  'natural-disaster': [
    `The State pays ${DISASTER_COST} talents, and a die may destroy Mining, Harbor Fees, Armaments or Ship Building.`,
    'Another concession may be destroyed, but the State pays no more.',
  ],
  'new-alliance': [
    'As the Senate closes, the HRAO picks a war: it pays half its spoils and goes back into the deck.',
    'The war that the HRAO picks, which cannot be a revolt, ends for good with all its spoils and provinces.',
  ],
  'pretender-emerges': [
    'When an active war is next drawn, a province revolts unless its garrison wins a battle.',
    'When an active war is next drawn, a province revolts with no battle, and its governor dies.',
  ],
  refuge: [
    'The next enemy leader to be beaten escapes, and joins the next war drawn.',
    'The next enemy leader to be beaten escapes, and joins every war in play when another is drawn.',
  ],
  'rhodian-alliance': [
    `If any war needs fleets, Rhodes lends ${RHODIAN_FLEETS.light} until the war that needs most is won. The State pays their upkeep.`,
    `Rhodes lends ${RHODIAN_FLEETS.dark - RHODIAN_FLEETS.light} more fleets.`,
  ],
  'storm-at-sea': ['Rome loses two dice of fleets.', 'Rome loses two more dice of fleets.'],
  'trial-of-verres': [
    `Next year each province gives the State ${VERRES_TALENTS.light} talents more, and its governor up to ${VERRES_TALENTS.light} less.`,
    `Next year each province gives the State ${VERRES_TALENTS.dark} talents more, and its governor up to ${VERRES_TALENTS.dark} less.`,
  ],
};

function otherLines({ id, talents, legions, fleets, creates = [], persuasionFailsFrom }: OtherCard): string[] {
  if (id === 'era-ends') {
    return [
      'The game ends with the Forum Phase in which this card is drawn. It lies near the bottom of the deck.',
      'A Consul for Life then wins, or else the faction with the most Influence.',
      `Until then, persuasion always fails on a roll of ${persuasionFailsFrom} or more.`,
    ];
  }
  if (id === 'catilinarian-conspiracy') {
    return [
      'The HRAO accuses a rival faction, and draws a die’s worth of mortality chits against it.',
      'Each chit costs him 1 Popularity.',
    ];
  }
  if (!legions) return [`Rome inherits ${titles(creates)} as this year’s Senate opens.`];
  return [
    `The Senate may send the Field Consul to fetch it, with ${legions} legions and ${fleets} fleets. There is no battle.`,
    `Next year the State gains ${talents} talents and ${titles(creates)}. If he has rebelled, he keeps the money.`,
  ];
}

export function eventHelp(): Entry[] {
  return [
    ...EVENT_IDS.map((id) => {
      const [light, dark] = EVENT_EFFECTS[id];
      return entry(id, 'Event', [
        light,
        `If it comes again, it is ${EVENTS[id].darkName}. ${dark}`,
        ...Object.values(ADVANCED_RULE_WORDS).map(({ addsTo }) => addsTo?.[id]),
      ]);
    }),
    ...Object.values(OTHER_CARDS).map((card) => entry(card.id, 'Event', otherLines(card))),
  ];
}
