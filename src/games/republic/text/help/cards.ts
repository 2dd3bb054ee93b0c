import { counted, listed } from '../../../../kernel/words.ts';
import { effectOf, takesAmount } from '../../data/abilities/ability.ts';
import { ABILITIES, ABILITY_IDS } from '../../data/abilities/catalogue.ts';
import { PRINTED_ABILITY_IDS, printedAbilities } from '../../data/abilities/printed.ts';
import { CONCESSIONS, type PrintedConcession } from '../../data/cards/concessions.ts';
import { FAMILIES, type Family } from '../../data/cards/families.ts';
import { PROVINCES, type PrintedProvince, type ProvinceSide } from '../../data/cards/provinces.ts';
import { STATESMEN, type Statesman } from '../../data/cards/statesmen.ts';
import { WARS } from '../../data/cards/wars.ts';
import { abilityInWords, PRINTED_EFFECTS } from '../abilities.ts';
import { titleOf } from '../names.ts';
import { anyOf, type Entry, entry, spanOf, titles } from './entry.ts';

function ratings({ military, oratory, loyalty, influence }: Family | Statesman): string {
  return `Military ${military}, Oratory ${oratory}, Loyalty ${loyalty}, Influence ${influence}`;
}

function family(card: Family): Entry {
  const statesmen = Object.values(STATESMEN).flatMap(({ id, family }) => (family === card.number ? id : []));
  return entry(card.id, 'Family', [
    `Each man of this family starts with ${ratings(card)}.`,
    `His mortality chit is number ${card.number}.`,
    statesmen.length > 0 && `${titles(statesmen, 'or')} can be played in his place.`,
  ]);
}

function statesman(card: Statesman): Entry {
  const { voids, loyaltyZeroIfSameFactionAs: rivals, popularity } = card;
  const powers = printedAbilities(card.id).filter(({ id }) => id !== 'avoid-war' && id !== 'rival');
  const house = Object.values(FAMILIES).find(({ number }) => number === card.family);
  return entry(card.id, 'Statesman', [
    `${card.name}, of the family of ${house?.name} (chit ${card.family}), starts with ${ratings(card)}${popularity ? `, Popularity ${popularity}` : ''}.`,
    ...powers.map((power) => abilityInWords(power).text),
    voids.length > 0 && `In command, he ignores the Disaster and Standoff numbers of the ${titles(voids)}.`,
    rivals.length > 0 && `His Loyalty is 0 while ${titles(rivals, 'or')} is in his faction.`,
  ]);
}

const PAID: Readonly<Record<PrintedConcession['per'], string>> = {
  turn: 'each year',
  'legion-raised': 'for each legion that Rome raises',
  'fleet-raised': 'for each fleet that Rome raises',
};

function concession({ id, income, per, grain, needsLandBill, destroyedBy, destroyedOn }: PrintedConcession): Entry {
  const perils = listed(
    destroyedBy.map((by) => `${by in WARS ? 'the ' : ''}${titleOf(by)}`),
    'or',
  );
  return entry(id, 'Concession', [
    `Pays its holder ${income} talents ${PAID[per]}, which lays him open to a minor prosecution.`,
    grain && 'In a drought he may multiply his price, and lose Popularity for it.',
    needsLandBill && 'It can be held only while a Land Bill is in force.',
    destroyedBy.length > 0 &&
      `It is destroyed by ${perils}${destroyedOn ? `, on a roll of ${anyOf(destroyedOn)}` : ''}.`,
  ]);
}

function side(name: string, { spoils, stateIncome, landStrength }: ProvinceSide): string {
  return `${name}: ${spanOf(spoils)} talents of spoils for its governor, ${spanOf(stateIncome)} for the State, and strength ${landStrength}.`;
}

function defences({ localTaxes, navalStrength, maxArmies, maxFleets }: ProvinceSide): string {
  const room = `${counted(maxArmies, 'army', 'armies')} and ${counted(maxFleets, 'fleet')}`;
  return `${localTaxes} talents of local taxes, naval strength ${navalStrength}, and at most ${room}`;
}

function province({ id, undeveloped, developed, frontier, createdBy }: PrintedProvince): Entry {
  return entry(id, 'Province', [
    side('Undeveloped', undeveloped),
    side('Developed', developed),
    `Rome gains it through the ${titles(createdBy, id === 'illyricum' ? 'and' : 'or')}${frontier ? ', and it lies on the frontier, open to Barbarian Raids' : ''}.`,
    `With Provincial Wars: ${defences(undeveloped)}. Developed: ${defences(developed)}.`,
  ]);
}

export function cardHelp(): Entry[] {
  return [
    ...Object.values(FAMILIES).map(family),
    ...Object.values(STATESMEN).map(statesman),
    ...Object.values(CONCESSIONS).map(concession),
    ...Object.values(PROVINCES).map(province),
    ...ABILITY_IDS.map((id) =>
      entry(id, 'Ability', [
        effectOf(ABILITIES[id]),
        takesAmount(ABILITIES[id]) && 'A designed statesman can buy more than 1.',
      ]),
    ),
    ...PRINTED_ABILITY_IDS.map((id) => entry(id, 'Ability', [PRINTED_EFFECTS[id]])),
  ];
}
