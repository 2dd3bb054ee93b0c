import type { AbilityId } from '../data/abilities/catalogue.ts';
import type { AdvancedRule } from '../data/advanced-rules.ts';
import type { CardId } from '../data/cards/decks.ts';
import type { EventId } from '../data/cards/events.ts';
import type { ProvinceId, SeriesId } from '../data/cards/ids.ts';
import type { War } from '../model/board.ts';
import type { Cause, Source } from '../model/causes.ts';
import type { AdvancedKey } from './advanced.ts';
import type { Topic } from './help.ts';

/** What has its name in the data. */
export type Catalogued = CardId | ProvinceId | SeriesId | EventId | AbilityId;

/** Whatever has a title. */
export type Titled = Topic | Cause | Source | War['status'];

type Term = Exclude<Titled, Catalogued | AdvancedRule | AdvancedKey<'titles'>>;

// biome-ignore format: a list to scan
export const TERM_TITLES: Readonly<Record<Term, string>> = {
  // Terms and offices
  military: 'Military', oratory: 'Oratory', loyalty: 'Loyalty', influence: 'Influence', popularity: 'Popularity',
  knights: 'Knights', talents: 'Talents', votes: 'Votes', 'faction-treasury': 'Faction Treasury',
  'faction-leader': 'Faction Leader', 'prior-consul': 'Prior Consul', corrupt: 'Corrupt', major: 'Major',
  captive: 'Captive', rebel: 'Rebel', unaligned: 'Unaligned', statesman: 'Statesman', concession: 'Concession',
  'mortality-chit': 'Mortality chit', hrao: 'HRAO', chair: 'Presiding Magistrate', consul: 'Consul',
  'rome-consul': 'Rome Consul', 'field-consul': 'Field Consul', dictator: 'Dictator',
  'master-of-horse': 'Master of Horse', censor: 'Censor', proconsul: 'Proconsul', governor: 'Governor',
  unrest: 'Unrest', 'state-treasury': 'State Treasury', contribution: 'Contribution', province: 'Province',
  'forum-place': 'The Forum', curia: 'Curia', initiative: 'Initiative', persuasion: 'Persuasion', games: 'Games',
  speech: 'State of the Republic', 'no-recruitment': 'No Recruitment', stops: 'Stops', 'land-bill': 'Land Bill',
  prosecution: 'Prosecution', appeal: 'Popular appeal', assassination: 'Assassination', veto: 'Veto',
  legions: 'Legions', veterans: 'Veterans', fleets: 'Fleets', reserve: 'Reserve', garrison: 'Garrison',
  'fleet-support': 'Fleet Support', 'naval-victory': 'Naval Victory', active: 'Active', inactive: 'Inactive',
  imminent: 'Imminent', dormant: 'Dormant', unprosecuted: 'Unprosecuted', 'matching-wars': 'Matching wars',
  disaster: 'Disaster', standoff: 'Standoff', victory: 'Victory', stalemate: 'Stalemate', defeat: 'Defeat',
  spoils: 'Spoils', 'civil-war': 'Civil War',

  // Phases and endings
  setup: 'Setting up', mortality: 'Mortality', revenue: 'Revenue', forum: 'Forum', population: 'Population',
  senate: 'Senate', combat: 'Combat', revolution: 'Revolution', 'too-many-wars': 'Too many wars',
  'people-revolt': 'The people revolt', bankruptcy: 'Bankruptcy', 'rebel-defeated': 'The rebel is defeated',
  'no-factions': 'No faction is left', coup: 'Coup', collapse: 'Collapse', 'consul-for-life': 'Consul for Life',

  // Neutrals, deals and orders
  neutral: 'Neutral', 'dominant-player': 'Dominant Player', rank: 'Rank', 'ruling-coalition': 'Ruling Coalition',
  'military-plan': 'Military plan', 'adequate-force': 'Adequate force', 'dangerous-war': 'Dangerous war',
  crisis: 'Crisis', 'spoils-of-office': 'Spoils of the Senate', 'assassination-check': 'Assassination check',
  neutrals: 'Neutrals', imperials: 'Imperials', plutocrats: 'Plutocrats', conservatives: 'Conservatives',
  populists: 'Populists', pass: 'Pass', tie: 'Tie', deal: 'Deal', 'public-deal': 'Public deal',
  'private-deal': 'Private deal', pledge: 'Pledge', 'counter-offer': 'Counter-offer', dispute: 'Dispute',
  'standing-order': 'Standing order',

  // The powers of printed statesmen
  brother: 'Brother', 'doubles-rents': 'Doubles Rents', 'draws-back': 'Draws Back', 'land-reformer': 'Land Reformer',
  lawgiver: 'Lawgiver', 'knights-on-laws': 'Knights on Laws', mercurial: 'Mercurial', pleader: 'Pleader',

  // What modifies a roll, or makes up a sum
  abilities: 'Abilities', aligned: 'Already in a faction', 'annual-revenue': 'Annual revenue', bribe: 'Bribe',
  bribes: 'Bribes', 'counter-bribes': 'Counter-bribes', forces: 'Legions and fleets',
  'honest-governor': 'Honest governor', 'land-bills': 'Land Bills', printed: 'On the card', provinces: 'Provinces',
  'rebel-fleets': 'Rebel fleets', 'rebel-legions': 'Rebel legions', 'rebel-military': 'Rebel Military',
  taxes: 'Provincial taxes', 'unprosecuted-wars': 'Unprosecuted wars', victim: 'The victim’s Popularity',
  wars: 'Active wars',

  // Why something happened
  'slice-and-dice': 'Slice and Dice', 'blood-fest': 'Blood Fest', 'gladiator-gala': 'Gladiator Gala',
  accomplice: 'Accomplice', allegiance: 'Allegiance', appointment: 'Appointment', assassinated: 'Assassinated',
  attacked: 'Attacked', auction: 'Auction of an initiative', 'automatic-recall': 'Automatic recall', battle: 'Battle',
  brothers: 'Brothers', captivity: 'Captivity', caught: 'Caught as an assassin', convicted: 'Conviction',
  dealt: 'Dealt', death: 'Death', development: 'Development', drawn: 'Drawn', 'empty-faction': 'Empty faction',
  event: 'Event', executed: 'Executed', gift: 'Gift', heir: 'Heir', income: 'Income', knight: 'Attracting a knight',
  'legion-loyalty': 'Loyalty of a legion', levy: 'Levy', losses: 'Legions lost', mob: 'Mob', 'no-battle': 'No battle',
  'no-land-bill': 'No Land Bill in force', offered: 'Offered', 'order-of-attack': 'Order of attack',
  'order-of-wars': 'Order of wars', outmatched: 'Outmatched', played: 'Played', pressure: 'Pressure on knights',
  quit: 'Quit', ransom: 'Ransom', 'rebel-upkeep': 'Pay for rebel forces', recalled: 'Recalled',
  'released-legions': 'Released legions', repeal: 'Repeal', replaced: 'Replaced', repopulation: 'Filling the Senate',
  revolt: 'Revolt', 'revolt-failed': 'Revolt failed', scrapped: 'Scrapped', shown: 'Shown',
  'state-income': 'Provincial taxes', 'tax-farmers': 'Tax farmers', term: 'End of term', trade: 'Trade',
  'unanimous-defeat': 'Unanimous defeat', vote: 'Vote',

  // How a war stands
  'rebel-held': 'Held by a rebel',
};
