import { offered, type Policies } from '../policy.ts';
import { nameAdvocate } from './advocacy.ts';
import { drawDagger, playBodyguards, strikeByLot } from './daggers.ts';
import { DEAL_POLICIES } from './deals.ts';
import { chooseDictator, chooseMasterOfHorse, chooseRomeConsul } from './elections.ts';
import { buyUnits, orderAttacks, pickLeader, pickWar, playCleopatra, pressOn } from './field.ts';
import { attractKnight, bidForInitiative, counterBribe, giveGames, persuadeSenator, raiseBribe } from './forum.ts';
import {
  accuseFaction,
  answerOffer,
  discardCards,
  playFromHand,
  stealCard,
  takeConcession,
  transferCard,
} from './hand.ts';
import {
  bribeTribune,
  callTribune,
  fineRival,
  rouseMob,
  silenceTribune,
  unmaskConspiracy,
  vetoAsPontifex,
  vetoMotion,
} from './intrigue.ts';
import { buildMilitia, pursue } from './militia.ts';
import {
  chooseLeader,
  collectIncome,
  contributeToState,
  coverLoss,
  keepBodyguard,
  keepReleasedLegions,
  ransomCaptive,
  shareOutMoney,
} from './money.ts';
import { proposeMotion } from './motions.ts';
import { assignCommands, buyStatesman, demandAssassination, layCard, setTerm } from './neutrals.ts';
import { pickSenator, placeGovernor } from './patronage.ts';
import { namePriest } from './pontifex.ts';
import { acceptProscription, declareRevolt, joinRevolt, recallVeterans, returnVictor } from './revolt.ts';
import { declareRising, giveUpUnits, marchOnRome, reinforceRebel } from './rising.ts';
import { formCoalition, obstructPick, pickSpoil } from './spoils.ts';
import { enactLaw, nameSponsors } from './sponsors.ts';
import { chooseAbilities, nameStatesman } from './statesman.ts';
import { disbandVeterans, recallDisbanded } from './veterans.ts';
import { afterUnanimousDefeat, appealToPeople, castVote, giveConsent } from './voting.ts';

export const ANSWERS: Policies = {
  'name-statesman': nameStatesman,
  'choose-abilities': chooseAbilities,
  'name-leader': chooseLeader,
  'place-governor': placeGovernor,
  'play-card': playFromHand,

  'take-income': collectIncome,
  'cover-loss': coverLoss,
  'keep-legions': keepReleasedLegions,
  redistribute: shareOutMoney,
  'pay-bodyguard': keepBodyguard,
  contribute: contributeToState,
  ransom: ransomCaptive,

  bid: bidForInitiative,
  persuade: persuadeSenator,
  'counter-bribe': counterBribe,
  'raise-bribe': raiseBribe,
  knights: attractKnight,
  games: giveGames,
  'name-faction': accuseFaction,
  'pick-leader': pickLeader,
  'pick-war': pickWar,

  propose: proposeMotion,
  consent: giveConsent,
  appeal: appealToPeople,
  vote: castVote,
  'unanimous-defeat': afterUnanimousDefeat,
  'name-rome-consul': chooseRomeConsul,
  'name-dictator': chooseDictator,
  'name-master-of-horse': chooseMasterOfHorse,
  'pick-senator': pickSenator,
  'pay-graft': ({ fields }) => ({ pay: offered<boolean>(fields, 'pay').includes(true) }),
  'play-bodyguards': playBodyguards,

  'buy-units': buyUnits,
  'order-attacks': orderAttacks,
  'press-on': pressOn,
  'call-veterans': recallVeterans,
  'accept-proscription': acceptProscription,

  'take-card': stealCard,
  'transfer-card': transferCard,
  'answer-offer': answerOffer,
  discard: discardCards,
  'victor-returns': returnVictor,
  'declare-revolt': declareRevolt,
  'join-revolt': joinRevolt,

  'name-priest': namePriest,
  'build-militia': buildMilitia,
  pursue,
  'declare-rising': declareRising,
  'march-on-rome': marchOnRome,
  'reinforce-rebel': reinforceRebel,
  'give-up-units': giveUpUnits,
  disband: disbandVeterans,
  'recall-disbanded': recallDisbanded,
  'name-advocate': nameAdvocate,
  'name-sponsors': nameSponsors,

  'set-term': setTerm,
  'form-coalition': formCoalition,
  'pick-spoil': pickSpoil,
  assassinate: strikeByLot,
  'assign-commands': assignCommands,
  'buy-statesman': buyStatesman,
};

export const INITIATIVES: Policies = {
  ...DEAL_POLICIES,
  veto: vetoMotion,
  tribune: callTribune,
  graft: bribeTribune,
  'murder-tribune': silenceTribune,
  'incite-mob': rouseMob,
  assassinate: drawDagger,
  'play-law': enactLaw,
  fine: fineRival,
  'claim-concession': takeConcession,
  conspire: unmaskConspiracy,
  peddle: stealCard,
  ransom: ransomCaptive,
  'call-veterans': recallVeterans,
  cleopatra: playCleopatra,

  'name-priest': namePriest,
  'pontifex-veto': vetoAsPontifex,

  'lay-card': layCard,
  obstruct: obstructPick,
  'demand-assassination': demandAssassination,
};
