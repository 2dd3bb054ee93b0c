import type { Ability } from '../data/abilities/printed.ts';
import type { AdvancedRule } from '../data/advanced-rules.ts';
import type { BattleResult } from '../data/battles.ts';
import type { CardId } from '../data/cards/decks.ts';
import type { EventId } from '../data/cards/events.ts';
import type { ProvinceId } from '../data/cards/ids.ts';
import type { ShowId } from '../data/shows.ts';
import type { TypesOf } from './modules.ts';
import type { Office } from './senator.ts';

// These words are stored in the log, so none is ever renamed. Each needs a title, and the types of text/ insist on it.

/** What is printed with a name of its own. */
type Printed = CardId | ProvinceId | EventId | Ability['id'];

// biome-ignore format: a list to scan
type BasicCause =
  | 'accomplice' | 'allegiance' | 'annual-revenue' | 'appeal' | 'appointment' | 'assassinated' | 'assassination'
  | 'attacked' | 'auction' | 'automatic-recall' | 'bankruptcy' | 'battle' | 'bribe' | 'brothers' | 'captivity'
  | 'caught' | 'civil-war' | 'consul-for-life' | 'contribution' | 'convicted' | 'curia' | 'dealt' | 'death'
  | 'development' | 'drawn' | 'empty-faction' | 'event' | 'executed' | 'forces' | 'gift' | 'heir' | 'imminent'
  | 'income' | 'initiative' | 'knight' | 'land-bill' | 'land-bills' | 'legion-loyalty' | 'levy' | 'losses'
  | 'military' | 'mob' | 'mortality' | 'no-battle' | 'no-land-bill' | 'offered' | 'order-of-attack' | 'order-of-wars'
  | 'outmatched' | 'persuasion' | 'played' | 'pressure' | 'prosecutor' | 'province' | 'provinces' | 'quit' | 'ransom'
  | 'rebel-upkeep' | 'recalled' | 'released-legions' | 'repeal' | 'replaced' | 'repopulation' | 'revolt'
  | 'revolt-failed' | 'scrapped' | 'setup' | 'shown' | 'speech' | 'spoils' | 'state-income' | 'statesman'
  | 'tax-farmers' | 'term' | 'trade' | 'unanimous-defeat' | 'unprosecuted-wars' | 'vote' | 'votes' | 'wars';

/** Why something happened. */
export type Cause = Printed | Office | ShowId | BattleResult | BasicCause | TypesOf['cause'];

// biome-ignore format: a list to scan
type BasicSource =
  | 'abilities' | 'aligned' | 'annual-revenue' | 'bribe' | 'bribes' | 'civil-war' | 'counter-bribes' | 'fleets'
  | 'forces' | 'honest-governor' | 'influence' | 'land-bills' | 'legions' | 'loyalty' | 'matching-wars' | 'military'
  | 'oratory' | 'popularity' | 'printed' | 'provinces' | 'rebel-fleets' | 'rebel-legions' | 'rebel-military'
  | 'talents' | 'taxes' | 'unprosecuted-wars' | 'unrest' | 'veterans' | 'victim' | 'wars';

/** Where a modifier comes from. A standing rule's is its id. */
export type Source = Printed | AdvancedRule | BasicSource | TypesOf['source'];
