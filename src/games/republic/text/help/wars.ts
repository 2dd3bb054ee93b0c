import { LEADERS, type PrintedLeader } from '../../data/cards/leaders.ts';
import { type PrintedWar, SERIES, WARS } from '../../data/cards/wars.ts';
import { titleOf } from '../names.ts';
import { anyOf, type Entry, entry, titles } from './entry.ts';

function strength({ landStrength, fleetStrength, fleetSupport }: PrintedWar): string {
  const sea = fleetStrength > 0 ? `, behind a fleet of ${fleetStrength} that must be beaten first` : '';
  const support = fleetSupport > 0 ? ` Legions here need Fleet Support of ${fleetSupport}.` : '';
  return `Strength ${landStrength} on land${sea}.${support}`;
}

function reward({ spoils, revolt, revoltIfProvince, creates, createsOn }: PrintedWar): string {
  const unless = revoltIfProvince ? ` (none if ${titleOf(revoltIfProvince)} was already Rome’s)` : '';
  const money = revolt ? 'As a revolt, it pays no spoils.' : `Victory pays the State ${spoils} talents${unless}.`;
  if (!createsOn) return money;
  const when = { victory: 'by winning', 'series-defeated': 'by winning the whole series', attacked: 'by attacking' };
  return `${money} Rome gains ${titles(creates)} ${when[createsOn]}.`;
}

function harms(card: PrintedWar): string {
  const { starts, needsProvinces = [], drought, destroysTaxFarmer, destroysConcession, activatesSeriesWars } = card;
  return [
    starts === 'inactive' && 'It usually arrives inactive.',
    starts === 'conditional' && `It lies dormant until Rome has ${titles(needsProvinces)}.`,
    drought && 'It causes a drought, active or not.',
    destroysTaxFarmer && 'While active, it may destroy a Tax Farmer each year.',
    destroysConcession && `It destroys ${titleOf(destroysConcession)} on turning active.`,
    activatesSeriesWars && 'Its arrival wakes every inactive war that belongs to a series.',
  ]
    .filter(Boolean)
    .join(' ');
}

function war(card: PrintedWar): Entry {
  return entry(card.id, 'War', [
    strength(card),
    `Dice that show ${anyOf(card.disaster)} are a Disaster, and ${anyOf(card.standoff)} a Standoff.`,
    reward(card),
    harms(card),
    card.attacks.length > 0 && `With Provincial Wars it attacks ${card.attacks.map(titleOf).join(', then ')}.`,
  ]);
}

function leader({ id, strength, disaster, standoff, wars, destroysTaxFarmerWith, asAlly }: PrintedLeader): Entry {
  return entry(id, 'Enemy leader', [
    `Adds ${strength} to the strength of the ${titles(wars)}.`,
    `Brings a further Disaster on ${anyOf(disaster)} and Standoff on ${anyOf(standoff)}.`,
    destroysTaxFarmerWith && `With the ${titleOf(destroysTaxFarmerWith)}, he may destroy a Tax Farmer each year.`,
    asAlly &&
      `She is played from a hand before a battle there: as that enemy, or as an ally who gives the commander ${asAlly.military} Military and ${asAlly.talents} talents, and costs him ${-asAlly.popularity} Popularity.`,
  ]);
}

export function warHelp(): Entry[] {
  return [
    ...Object.values(WARS).map(war),
    ...Object.values(SERIES).map(({ id, wars }) =>
      entry(id, 'War', [
        `A series of matching wars: the ${titles(wars)}.`,
        'Two that are active together are each twice as strong.',
      ]),
    ),
    ...Object.values(LEADERS).map(leader),
  ];
}
