import { republic } from '../../../src/games/republic/game.ts';
import { startMatch } from '../../../src/kernel/match.ts';
import { otherBusiness, voteThrough } from '../../republic/phases/senate/sitting.ts';
import { FACTIONS, position } from '../../republic/position.ts';

const CARDS = ['junius', 'papirius', 'acilius', 'flaminius', 'aelius', 'sulpicius'];
const RICH = { cornelius: { talents: 30 }, julius: { talents: 20 } };
const TREASURIES = [25, 25, 25];

export const usual = (given) => ({
  goOn: true,
  drawPile: CARDS,
  treasuries: TREASURIES,
  ...given,
  senators: { ...RICH, ...given.senators },
});
export const during = (phase, given = {}) => position(usual({ phase, ...given }));
export const doing = (phase, step, given = {}) => during(phase, { steps: [step], ...given });
const initiative = (stage, given) =>
  doing('forum', { type: 'initiative', stage, seat: 0 }, { forum: ['calpurnius'], ...given });
export const sitting = (given = {}) => otherBusiness(usual(given));
const levy = (given) => sitting(given).answer('propose', { business: 'raise', legions: 2, fleets: 0 });
const called = (given) => levy(given).answer('call-factions', { order: [0, 1, 2] });
const vetoed = (hands) =>
  called({ options: { scenario: 'late' }, hands: { 2: ['tribune'], ...hands } }).act(2, 'veto', { with: 'tribune' });
const withPower = (ability) => ({ senators: { cornelius: { abilities: [ability] } }, hands: { 1: ['tribune'] } });
const REVOLT = { revolt: { primary: 'julius', legions: 4, veterans: [1, 2] } };
const VICTOR = {
  commands: [{ commander: 'cornelius', target: null, legions: 3, veterans: [1] }],
  allegiances: { 1: 'cornelius' },
};
const returning = () => during('revolution', { stage: 'declare', ...VICTOR });
const tested = () =>
  returning()
    .roll(6, 6, 1)
    .answer('victor-returns', { victor: 'cornelius', course: 'test', legions: 0, veterans: [], borrowed: 0 });
const trading = () => during('revolution', { hands: { 0: ['tribune', 'mining'], 1: ['assassin'] } });
const persuading = () =>
  initiative('persuade').answer('persuade', {
    attempt: true,
    persuader: 'cornelius',
    bribe: 4,
    target: 'calpurnius',
    card: null,
  });

function designing(...answers) {
  const match = startMatch(republic, { seats: 3, seed: 1 });
  for (const type of answers) match.act(0, match.decisions(0).find((one) => one.type === type).fallback);
  return match.save();
}

/** For every type of decision in the basic game, a game in which some seat has it. */
export const SCENES = {
  'name-statesman': () => designing(),
  'choose-abilities': () => designing('name-statesman'),
  'name-leader': () => initiative('leader'),
  'place-governor': () =>
    doing(
      'revenue',
      { type: 'setup', stage: 'governors', queue: [], provinces: [{ seat: 0, province: 'sicilia' }] },
      { provinces: ['sicilia'] },
    ),
  'play-card': () => during('revolution', { stage: 'play', hands: { 0: ['mining', '1a', '4a', 'land-commissioner'] } }),
  'carry-on': () =>
    position({
      phase: 'forum',
      goOn: true,
      drawPile: CARDS,
      factions: [...FACTIONS.slice(0, 2), []],
      steps: [{ type: 'empty-faction', stage: 'choose', seat: 2 }],
    }),

  'take-income': () =>
    during('revenue', {
      provinces: [{ id: 'sicilia', governor: 'fabius' }],
      concessions: { 'sicilian-grain': 'cornelius' },
      events: { drought: 1 },
    }),
  'cover-loss': () =>
    doing('revenue', { type: 'bad-spoils', stage: 'cover', senator: 'cornelius', province: 'sicilia', loss: 3 }),
  'release-legions': () =>
    doing(
      'revenue',
      { type: 'rebel-upkeep', stage: 'release' },
      { ...REVOLT, treasuries: [], senators: { julius: { talents: 6 } } },
    ),
  'pay-upkeep': () => doing('revenue', { type: 'rebel-upkeep', stage: 'release' }, REVOLT),
  'keep-legions': () =>
    doing(
      'revenue',
      { type: 'released-legions', stage: 'keep' },
      { ...REVOLT, edit: ({ board }) => Object.assign(board.revolt.released, { legions: 2 }) },
    ),
  redistribute: () => during('revenue', { hands: { 0: ['open-bodyguard'] } }),
  give: () => during('revenue'),
  'pay-bodyguard': () => during('revenue', { senators: { fabius: { openBodyguard: true } } }).skipTo('pay-bodyguard'),
  contribute: () => during('revenue').skipTo('contribute'),

  bid: () => doing('forum', { type: 'auction', stage: 'bid', queue: [0, 1, 2], bid: 0, bidder: null }),
  persuade: () => initiative('persuade', { hands: { 0: ['seduction'] } }),
  'counter-bribe': persuading,
  'raise-bribe': () => persuading().skipTo('raise-bribe'),
  knights: () => initiative('knights', { senators: { fabius: { knights: 2 } } }),
  games: () => initiative('games'),
  'name-faction': () => doing('forum', { type: 'conspiracy', stage: 'name' }),
  'pick-leader': () =>
    doing(
      'forum',
      { type: 'enemy-leader-dies', stage: 'pick', wars: [] },
      { wars: ['punic-2'], leaders: ['hannibal', 'hamilcar'], events: { 'enemy-leader-dies': 1 } },
    ),
  'pick-war': () => sitting({ wars: ['gallic-1', 'syrian'], events: { 'new-alliance': 1 } }).skipTo('pick-war'),
  'lose-units': () =>
    doing(
      'forum',
      { type: 'lose-units', stage: 'choose', units: 4, fleetsOnly: true, cause: 'storm-at-sea' },
      { wars: ['punic-1'], reserve: { fleets: 3 }, commands: [{ commander: 'fabius', target: 'punic-1', fleets: 5 }] },
    ),

  propose: () => during('senate'),
  consent: () =>
    sitting().answer('propose', { business: 'land-bill', bill: 2, sponsor: 'cornelius', cosponsor: 'julius' }),
  'call-factions': levy,
  appeal: () =>
    during('senate', {
      stage: 'prosecutions',
      session: { done: ['consuls', 'censor'] },
      senators: { cornelius: { office: 'censor' }, julius: { major: true } },
    })
      .answer('propose', { business: 'prosecution', accused: 'julius', charge: 'major', prosecutor: 'fabius' })
      .skipTo('appeal'),
  vote: called,
  'take-back-vote': () => called().act(2, 'vote', { stance: 'no' }),
  'unanimous-defeat': () => voteThrough(levy(), 'abstain', 'no', 'no'),
  'name-rome-consul': () =>
    voteThrough(
      during('senate').answer('propose', { business: 'consuls', nominees: ['fabius', 'julius'] }),
      'yes',
      'yes',
      'yes',
    ),
  'name-dictator': () =>
    during('senate', { stage: 'dictator', wars: ['punic-1'], senators: { cornelius: { office: 'rome-consul' } } }),
  'name-master-of-horse': () => SCENES['name-dictator']().answer('name-dictator', { senator: 'fabius' }),
  'take-province': () =>
    voteThrough(
      sitting({ laws: ['vatinian-law'], provinces: ['sicilia'] }).answer('propose', {
        business: 'governors',
        province: 'sicilia',
        nominee: 'fabius',
        more: false,
      }),
      'yes',
      'yes',
      'yes',
    ),
  'pick-senator': () => sitting({ factions: [...FACTIONS.slice(0, 2), ['fulvius']], forum: ['furius', 'aurelius'] }),
  'pay-graft': () =>
    vetoed({ 0: ['graft'] })
      .roll(3)
      .act(0, 'graft', { with: 'graft', senator: 'cornelius' }),
  'play-bodyguards': () =>
    called({ hands: { 0: ['secret-bodyguard'] } })
      .roll(5, 4)
      .act(1, 'assassinate', { assassin: 'claudius', target: 'cornelius', cards: 0 }),

  'buy-units': () =>
    during('combat', {
      laws: ['gabinian-law'],
      wars: ['gallic-1'],
      commands: [{ commander: 'cornelius', target: 'gallic-1', legions: 6 }],
    }),
  'order-attacks': () =>
    during('combat', {
      wars: ['gallic-1'],
      commands: ['cornelius', 'julius'].map((commander) => ({ commander, target: 'gallic-1', legions: 6 })),
    }),
  'press-on': () =>
    during('combat', {
      wars: ['punic-1'],
      commands: [{ commander: 'cornelius', target: 'punic-1', legions: 9, fleets: 10 }],
      dice: [6, 6, 6],
    }),
  'accept-proscription': () => SCENES.proscribe().act(0, 'proscribe'),

  'take-card': () => during('revolution', withPower('free-influence-peddling')),
  'transfer-card': () => during('revolution', withPower('transfer-card')),
  'finish-trading': trading,
  'offer-cards': trading,
  'answer-offer': () => trading().act(0, 'offer-cards', { to: 1, cards: { tribune: 1 } }),
  discard: () =>
    during('revolution', {
      stage: 'list',
      hands: { 0: ['tribune', 'tribune', 'tribune', 'assassin', 'seduction', 'blackmail'] },
    }),
  'victor-returns': returning,
  'declare-revolt': tested,
  'join-revolt': () => tested().answer('declare-revolt', { revolt: true }),

  pass: () => sitting({ hands: { 1: ['tribune'] } }).answer('propose', { business: 'adjourn' }),
  tribune: () => sitting({ hands: { 1: ['tribune'] } }),
  veto: () => called({ hands: { 1: ['tribune'] } }),
  graft: () => vetoed({ 0: ['graft'] }),
  'murder-tribune': () => vetoed({ 0: ['murder-of-a-tribune'] }),
  'incite-mob': () =>
    vetoed({ 0: ['murder-of-a-tribune'], 2: ['tribune', 'mob-incited-to-violence'] })
      .roll(1)
      .act(0, 'murder-tribune', { with: 'murder-of-a-tribune', senator: 'cornelius' }),
  assassinate: () => sitting({ hands: { 0: ['assassin'] } }),
  'play-law': () => sitting({ hands: { 1: ['servilian-law', 'military-reforms'] } }),
  fine: () =>
    sitting({
      laws: ['calpurnian-law'],
      senators: { fabius: { office: 'censor' } },
      board: { exGovernors: [{ senator: 'claudius', corrupt: true, cameHome: true }] },
    }),
  'claim-concession': () => sitting(withPower({ id: 'claim-concession', target: 'mining' })),
  conspire: () => sitting(withPower('demagogue')),
  peddle: () => sitting({ hands: { 0: ['influence-peddling'], 1: ['tribune'] } }),
  ransom: () =>
    sitting({ wars: ['gallic-1'], senators: { fabius: { place: 'captivity', captor: 'gallic-1', talents: 4 } } }),
  'call-veterans': () => initiative('knights', { ...REVOLT, allegiances: { 1: 'cornelius' } }),
  cleopatra: () =>
    during('combat', {
      options: { scenario: 'late' },
      hands: { 0: ['cleopatra-vii'] },
      wars: ['alexandrine'],
      commands: [{ commander: 'julius', target: 'alexandrine', legions: 9, fleets: 9 }],
    }),
  proscribe: () =>
    during('combat', {
      ...REVOLT,
      options: { scenario: 'late' },
      hands: { 0: ['proscription'] },
      senators: { fabius: { knights: 2 } },
      commands: [{ commander: 'cornelius', target: 'civil-war', legions: 15 }],
      dice: [6, 6, 6],
    }),
  'set-stops': sitting,
  'raise-hand': () => sitting({ hands: { 1: ['tribune'] } }),
  'show-card': () => sitting({ hands: { 0: ['tribune', 'mining'] } }),
};
