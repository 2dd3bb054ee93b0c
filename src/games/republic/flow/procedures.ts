import { ADVANCED_PROCEDURES } from '../advanced/registry.ts';
import { attack, campaign } from '../combat/campaign.ts';
import { eveOfBattle } from '../combat/eve.ts';
import { gabinianLaw } from '../combat/gabinian-law.ts';
import { combat } from '../combat/phase.ts';
import { afterCivilWar, proscription } from '../combat/proscription.ts';
import { honourDeals } from '../deals/delivery.ts';
import { auction } from '../forum/auction.ts';
import { conspiracy } from '../forum/conspiracy.ts';
import { enemyLeaderDies, newAlliance, peace, refuge } from '../forum/diplomacy.ts';
import { initiative } from '../forum/initiative.ts';
import { loseUnitsStep } from '../forum/lose-units.ts';
import { persuasion } from '../forum/persuading.ts';
import { forum } from '../forum/phase.ts';
import { pretender } from '../forum/pretender.ts';
import { rhodesLeaves, rhodesWatches } from '../forum/rhodes.ts';
import { lastRansom } from '../mortality/captivity.ts';
import { emptyFaction } from '../mortality/empty-faction.ts';
import { NEUTRAL_PROCEDURES } from '../neutrals/registry.ts';
import { contributions } from '../revenue/contributions.ts';
import { badSpoils } from '../revenue/income.ts';
import { alliedEnthusiasm, revenue } from '../revenue/phase.ts';
import { rebelUpkeep, releasedLegions } from '../revenue/rebel-upkeep.ts';
import { redistribution } from '../revenue/redistribution.ts';
import { barbarianRaids, internalDisorder } from '../revenue/troubles.ts';
import { declarations } from '../revolution/declarations.ts';
import { peddle, transfer } from '../revolution/peddling.ts';
import { revolution } from '../revolution/phase.ts';
import { playCards } from '../revolution/play-cards.ts';
import { testLegions } from '../revolution/test-legions.ts';
import { trading } from '../revolution/trading.ts';
import { assassination } from '../senate/assassination.ts';
import { newConsuls } from '../senate/business/consuls.ts';
import { nameDictator, nameMasterOfHorse } from '../senate/business/dictator.ts';
import { soundGovernors, takeProvince } from '../senate/business/governors.ts';
import { floor } from '../senate/floor.ts';
import { senate } from '../senate/phase.ts';
import { repopulate } from '../senate/repopulate.ts';
import { tribune } from '../senate/tribunes.ts';
import { unanimousDefeat } from '../senate/unanimous-defeat.ts';
import { backlash, graft } from '../senate/violence.ts';
import { vote } from '../senate/vote.ts';
import { design } from '../setup/designing.ts';
import { setup } from '../setup/setup.ts';
import type { StepType } from '../state/state.ts';
import { rebelEndGame } from '../victory/end-game.ts';
import type { Procedure } from './procedure.ts';
import { turn } from './turn.ts';

/** The rules for every type of step. */
export const PROCEDURES: { readonly [Type in StepType]: Procedure<Type> } = {
  turn,
  design,
  setup,

  'empty-faction': emptyFaction,
  'last-ransom': lastRansom,

  revenue,
  'allied-enthusiasm': alliedEnthusiasm,
  'barbarian-raids': barbarianRaids,
  'internal-disorder': internalDisorder,
  'bad-spoils': badSpoils,
  'rebel-upkeep': rebelUpkeep,
  'released-legions': releasedLegions,
  redistribution,
  contributions,

  forum,
  auction,
  initiative,
  persuasion,
  conspiracy,
  'enemy-leader-dies': enemyLeaderDies,
  peace,
  refuge,
  pretender,
  'lose-units': loseUnitsStep,

  senate,
  floor,
  vote,
  'unanimous-defeat': unanimousDefeat,
  tribune,
  graft,
  backlash,
  assassination,
  'new-consuls': newConsuls,
  'name-dictator': nameDictator,
  'name-master-of-horse': nameMasterOfHorse,
  'sound-governors': soundGovernors,
  'take-province': takeProvince,
  repopulate,
  'new-alliance': newAlliance,

  combat,
  'gabinian-law': gabinianLaw,
  'rhodes-watches': rhodesWatches,
  'rhodes-leaves': rhodesLeaves,
  campaign,
  attack,
  'eve-of-battle': eveOfBattle,
  'after-civil-war': afterCivilWar,
  proscription,
  'end-game': rebelEndGame,

  revolution,
  peddle,
  transfer,
  trading,
  'play-cards': playCards,
  declarations,
  'test-legions': testLegions,

  'honour-deals': honourDeals,
  ...ADVANCED_PROCEDURES,
  ...NEUTRAL_PROCEDURES,
};
