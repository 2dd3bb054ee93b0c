import { frozen } from '../../../../kernel/json.ts';
import { MOST_POPULARITY } from '../figures.ts';
import { type AbilityEntry, each, flat, perStrength } from './ability.ts';

/** `ABILITIES` with each record's exact type, by which the effects check the names in `does`. */
// biome-ignore format: a price list
export const CATALOGUE = {
  'doubles-popularity-gains': {
    name: 'Doubles Popularity Gains', group: 'Character', cost: flat(2),
    does: { changes: ['popularity-gain'], times: 2 },
    effect: 'Whenever he gains Popularity, he gains twice as much.',
  },
  'doubles-popularity-losses': {
    name: 'Doubles Popularity Losses', group: 'Character', cost: flat(-1),
    does: { changes: ['popularity-loss'], times: 2 },
    effect: 'Whenever he loses Popularity, he loses twice as much.',
  },
  'extra-influence': {
    name: 'Extra Influence', group: 'Character', cost: each(1),
    does: 'rating',
    effect: 'He starts with {n} more Influence.',
  },
  'extra-loyalty': {
    name: 'Extra Loyalty', group: 'Character', cost: each(1, 3),
    does: 'rating',
    effect: 'His Loyalty is {n} higher.',
  },
  'extra-military': {
    name: 'Extra Military', group: 'Character', cost: each(3),
    does: 'rating',
    effect: 'His Military is {n} higher.',
  },
  'extra-oratory': {
    name: 'Extra Oratory', group: 'Character', cost: each(2),
    does: 'rating',
    effect: 'His Oratory is {n} higher.',
  },
  'extra-popularity': {
    name: 'Extra Popularity', group: 'Character', cost: each(1),
    does: 'rating',
    effect: `He starts with {n} more Popularity, up to the limit of ${MOST_POPULARITY}.`,
  },
  'doubles-income': {
    name: 'Doubles Income', group: 'Revenue', cost: flat(3),
    does: { changes: ['base-income', 'tithe', 'knight-income', 'concession-income'], times: 2 },
    effect: 'Total his base, knight and concession income (levies too), then double it. Provincial spoils stay as ' +
      'they are.',
  },
  'leader-income': {
    name: 'Leader Income', group: 'Revenue', cost: each(1),
    effect: 'As Faction Leader he draws {n}T more base income.',
  },
  'good-governor': {
    name: 'Good Governor', group: 'Revenue', cost: each(1),
    does: { changes: ['development-roll'], add: 'amount' },
    effect: 'Add {n} when his province rolls for development.',
  },
  'claim-concession': {
    name: 'Claim Concession', group: 'Revenue', cost: flat(2), target: 'concession', repeats: true,
    does: { grants: 'claim-concession', once: 'game' },
    effect: 'Once a game, after prosecutions, he takes it unvoted from the Forum, deck or a hand, unless a senator ' +
      'holds it or it is destroyed. Land Commissioner needs a Land Bill.',
  },
  'very-corrupt-governor': {
    name: 'Very Corrupt Governor', group: 'Revenue', cost: flat(3),
    effect: 'When his provincial spoils are a gain, he pockets double. The State gets no more.',
  },
  eunuch: {
    name: 'Eunuch', group: 'Forum', cost: flat(0.5),
    effect: 'Seduction may not be played against him.',
  },
  honorable: {
    name: 'Honorable', group: 'Forum', cost: flat(0.5),
    effect: 'Blackmail may not be played against him.',
  },
  rival: {
    name: 'Rival', group: 'Forum', cost: flat(-1), target: 'statesman',
    effect: 'Sharing a faction with this statesman of his own epoch drops his Loyalty to 0.',
  },
  patrician: {
    name: 'Patrician', group: 'Forum', cost: flat(-1),
    does: { changes: ['knight-roll'], add: -5 },
    effect: 'Subtract 5 when he rolls to attract a knight.',
  },
  reactionary: {
    name: 'Reactionary', group: 'Forum', cost: flat(-2),
    does: { changes: ['knight-roll'], add: -10 },
    effect: 'Subtract 10 when he rolls to attract a knight.',
  },
  persuasive: {
    name: 'Persuasive', group: 'Forum', cost: each(1),
    does: { changes: ['persuasion'], add: 'amount' },
    effect: 'His persuasion attempts have a base number {n} higher.',
  },
  'knight-bonus': {
    name: 'Knight Bonus', group: 'Forum', cost: each(1),
    does: { changes: ['knight-roll'], add: 'amount' },
    effect: 'Add {n} when he rolls to attract a knight.',
  },
  pure: {
    name: 'Pure', group: 'Forum', cost: flat(-1),
    does: { forbids: ['gouge', 'pressure-knights', 'persuade-with', 'take-spoils', 'hold-concession'] },
    effect: 'He never takes spoils, raises grain prices, pressures knights, or uses Blackmail or Seduction. He ' +
      'holds no concession: any on his family card go to the Forum.',
  },
  demagogue: {
    name: 'Demagogue', group: 'Forum', cost: flat(3),
    does: { grants: 'conspiracy', once: 'game' },
    effect: 'Once a game as HRAO, on his initiative or an empty Senate floor, he names another faction and draws ' +
      '1d6 chits. Its senators drawn die, and each chit costs him 1 Popularity.',
  },
  assassinator: {
    name: 'Assassinator', group: 'Senate', cost: flat(3),
    does: { changes: ['assassin-roll'], add: 1 },
    effect: 'When he is the assassin, add 1 to each die of the attempt.',
  },
  'beady-eyed': {
    name: 'Beady-Eyed', group: 'Senate', cost: flat(-1),
    does: { changes: ['appeal-roll'], add: -3 },
    effect: 'Subtract 3 when he appeals to the people.',
  },
  'cross-eyed': {
    name: 'Cross-Eyed', group: 'Senate', cost: flat(-2),
    does: { changes: ['appeal-roll'], add: -6 },
    effect: 'Subtract 6 when he appeals to the people.',
  },
  lucky: {
    name: 'Lucky', group: 'Senate', cost: flat(3),
    does: { changes: ['target-roll'], add: -1 },
    effect: 'When an assassin comes for him, subtract 1 from each die. No extra roll follows from this.',
  },
  'mob-orator': {
    name: 'Mob Orator', group: 'Senate', cost: flat(2),
    does: { changes: ['appeal-dice'], set: 3 },
    effect: 'He may appeal to the people with three dice in place of two.',
  },
  'free-graft': {
    name: 'Free Graft', group: 'Senate', cost: flat(2),
    does: { grants: 'graft', once: 'turn' },
    effect: 'Once a turn, in Rome, he answers a Tribune by rolling a die, and may pay that many Talents to cancel it.',
  },
  'free-land-bill': {
    name: 'Free Land Bill', group: 'Senate', cost: flat(2),
    does: { grants: 'land-bill', once: 'turn' },
    effect: 'Once a turn he may put a Land Bill to the Senate as a Tribune would, spending no card.',
  },
  'free-land-bill-veto': {
    name: 'Free Land Bill Veto', group: 'Senate', cost: flat(1),
    does: { grants: 'land-bill-veto', once: 'turn' },
    effect: 'Once a turn he may veto a Land Bill as a Tribune would, spending no card.',
  },
  'free-mob-violence': {
    name: 'Free Mob Violence', group: 'Senate', cost: flat(2),
    does: { grants: 'mob-incited-to-violence', once: 'turn' },
    effect: 'Once a turn, in Rome, he answers another faction’s Graft or Murder of a Tribune with 1d6 chits plus ' +
      'his Oratory. Its senators in Rome die if drawn.',
  },
  'free-tribune-murder': {
    name: 'Free Tribune Murder', group: 'Senate', cost: flat(2),
    does: { grants: 'murder-of-a-tribune', once: 'turn' },
    effect: 'Once a turn, in Rome, he answers a Tribune by rolling a die and losing that much Popularity. An even ' +
      'roll cancels it.',
  },
  'free-tribune': {
    name: 'Free Tribune', group: 'Senate', cost: flat(3),
    does: { grants: 'tribune', once: 'turn' },
    effect: 'Each turn his faction has one Tribune without a card. It cannot be saved or traded.',
  },
  'avoids-as-master-of-horse': {
    name: 'Avoids as Master of Horse', group: 'War', cost: flat(1),
    effect: 'The wars, series and leaders that he avoids as commander, he avoids as Master of Horse too.',
  },
  admiral: {
    name: 'Admiral', group: 'War', cost: each(1),
    effect: 'At sea he fights with {n} more Military.',
  },
  'avoid-series': {
    name: 'Avoid Series', group: 'War', cost: perStrength(10), target: 'series', repeats: true,
    effect: 'In command, he ignores the Disaster and Standoff numbers on each of these wars. A leader’s still count.',
  },
  'avoid-leader': {
    name: 'Avoid Leader', group: 'War', cost: flat(4), target: 'leader', repeats: true,
    effect: 'In command, he ignores the Disaster and Standoff numbers on this leader. The war’s still count.',
  },
  'avoid-war': {
    name: 'Avoid War', group: 'War', cost: perStrength(10), target: 'war', repeats: true,
    effect: 'In command, he ignores the Disaster and Standoff numbers on this war. A leader’s still count.',
  },
  'two-veterans': {
    name: 'Two Veterans', group: 'War', cost: flat(3),
    effect: 'Each land victory of his turns two legions into veterans, not one.',
  },
  'good-lieutenant': {
    name: 'Good Lieutenant', group: 'War', cost: each(1),
    effect: 'As Master of Horse he brings {n} more Military.',
  },
  'halves-losses': {
    name: 'Halves Losses', group: 'War', cost: flat(3),
    does: { changes: ['losses'], times: 1 / 2 },
    effect: 'A force that he commands loses half as many legions and fleets, rounded up.',
  },
  'leads-charges': {
    name: 'Leads Charges', group: 'War', cost: flat(-1),
    effect: 'After his battles, draw the mortality chits and then as many again. The extra ones threaten him alone ' +
      'and never capture.',
  },
  plucky: {
    name: 'Plucky', group: 'War', cost: each(1),
    effect: 'As a governor facing a war, Barbarian Raids or a Pretender, he has {n} more Military.',
  },
  'poor-diplomat': {
    name: 'Poor Diplomat', group: 'War', cost: flat(-1),
    effect: 'Allies desert him: on an even battle roll, the enemy adds the black die. If Ally Deserts is in play, ' +
      'use only the worse.',
  },
  'totally-uninspiring': {
    name: 'Totally Uninspiring', group: 'War', cost: flat(-1),
    does: { changes: ['veterans'], times: 0 },
    effect: 'No legion ever becomes a veteran under him.',
  },
  withdraws: {
    name: 'Withdraws', group: 'War', cost: flat(2),
    effect: 'Commanding for the Senate, he escapes a Disaster or Standoff without losses, Unrest, a veteran or ' +
      'recall. The war counts as unprosecuted.',
  },
  uninspiring: {
    name: 'Uninspiring', group: 'War', cost: flat(-0.5),
    does: { changes: ['allegiance-roll'], set: 4 },
    effect: 'Roll a die for each veteran that he makes. On 1 to 3 it owes him no allegiance.',
  },
  'free-influence-peddling': {
    name: 'Free Influence Peddling', group: 'Revolution', cost: flat(6),
    effect: 'At the start of each Revolution Phase he may pick an opponent and steal one of their cards at random.',
  },
  'transfer-card': {
    name: 'Transfer Card', group: 'Revolution', cost: flat(3),
    effect: 'At the start of each Revolution Phase he may pass a random card from one opponent to another, without ' +
      'looking.',
  },
} as const satisfies Record<string, AbilityEntry>;

export type AbilityId = keyof typeof CATALOGUE;

/** What a designed statesman can buy. */
export const ABILITIES: Readonly<Record<AbilityId, AbilityEntry>> = frozen(CATALOGUE);

export const ABILITY_IDS = Object.keys(CATALOGUE) as readonly AbilityId[];

/** The abilities that give points back. */
export const DRAWBACKS = ABILITY_IDS.filter((id) => ABILITIES[id].cost.points < 0);
