import { CONSERVATIVES, IMPERIALS, PLAYER, PLUTOCRATS, withNeutrals } from '../../republic/modules/neutrals/table.ts';
import { dispatch } from '../../republic/phases/senate/sitting.ts';

const solitaire = (phase, given) =>
  withNeutrals({
    phase,
    goOn: true,
    drawPile: ['acilius', 'fabius', 'valerius'],
    treasuries: [25, 5, 5, 5, 5],
    ...given,
  });
const doing = (phase, step, given) => solitaire(phase, { steps: [step], ...given });
const spoils = (given) =>
  solitaire('senate', {
    coalition: [PLAYER, IMPERIALS],
    provinces: ['sicilia'],
    concessions: { mining: null, armaments: null },
    ...given,
  });
const picked = (hands) => spoils({ hands }).answer('pick-spoil', { item: 'censor', senator: 'cornelius' });

/** The spoils are over, with Cornelius as Field Consul and Julius as Rome Consul. */
const armies = (plan, given) =>
  solitaire('senate', {
    stage: 'forces',
    coalition: [IMPERIALS, PLAYER],
    session: { agenda: 'other' },
    senators: { cornelius: { office: 'field-consul' }, julius: { office: 'rome-consul' } },
    wars: ['gallic-1', 'syrian'],
    reserve: { legions: 19, veterans: [1, 2], fleets: 6 },
    ...given,
    edit({ board }) {
      board.neutrals.plan = { crisis: false, precedence: board.wars.map(({ id }) => id), targets: [], ...plan };
    },
  });
const charted = () => armies({ line: 1, targets: ['gallic-1', 'syrian'] });
const free = (given) => armies({ line: null }, { coalition: [PLAYER], ...given });

/** As `ADVANCED_SCENES`. */
export const NEUTRAL_SCENES = {
  'lay-card': { game: () => spoils({ hands: { 0: ['harbor-fees'] } }), says: /Harbor Fees.*Who holds it/s },
  'set-term': {
    game: () =>
      doing(
        'revenue',
        { type: 'set-term', stage: 'set', province: 'sicilia' },
        { provinces: [{ id: 'sicilia', governor: 'aelius' }] },
      ),
    says: /you decide this for the Imperials.*Aelius starts as governor of Sicilia/s,
  },
  gouge: {
    game: () =>
      solitaire('revenue', {
        concessions: { 'sicilian-grain': 'julius' },
        events: { drought: 1 },
        dice: [3],
        hands: { [IMPERIALS]: ['tribune'] },
      }),
    says: /Imperials, who hold 5 talents in their treasury and a Tribune.*Sicilian Grain/s,
  },
  'join-coalition': {
    game: () => solitaire('senate', { senators: { cornelius: { knights: 6 } } }),
    says: /Together\s*\d+ of 42/,
  },
  'form-coalition': {
    game: () =>
      solitaire('senate', {
        steps: [
          { type: 'council', stage: 'first-bid', barred: [] },
          { type: 'coalition', stage: 'choose', attempt: 11, members: [], undecided: [] },
        ],
      }),
    tap: ['Imperials', 'Populists'],
    says: /Together\s*22 of 36/,
  },
  'pick-spoil': { game: spoils, says: /Imperials, who want Field Consul.*Mining\s*3 T a year/s },
  obstruct: { game: () => picked({ 0: ['tribune'] }), says: /Imperials picked Field Consul.*Cancel the pick/s },
  'demand-assassination': { game: spoils, tap: ['Julius'], says: /you must strike the blow yourself/ },
  'assign-commands': { game: charted, says: /1st Gallic War, strength 10\s*10 legions/ },
  'divide-spare': {
    game: () => charted().skipTo('divide-spare'),
    says: /you share out 2 legions more.*Cornelius against the 1st Gallic War, with 11 legions/s,
  },
  'place-veterans': { game: () => charted().skipTo('place-veterans'), says: /with 9 legions and 2 veteran legions/ },
  'buy-statesman': {
    game: () => solitaire('revolution', { hands: { 0: ['tribune', 'assassin'], [PLUTOCRATS]: ['1a'] } }),
    says: /Scipio Africanus.*Two Intrigue cards.*You could play him/s,
  },

  'propose: a decree': {
    game: free,
    tap: ['Send or recall forces', 'Send a commander', 'Cornelius', '1st Gallic War'],
    says: /with no vote.*Order it.*Done/s,
    lacks: /Adjourn|to the vote|ends the sitting/,
  },
  'propose: building only': {
    game: () => armies({ line: 0 }, { reserve: {}, board: { treasury: 30 } }),
    says: /nobody attacks this year/,
    lacks: /Not possible/,
  },
  'consent: a decree': {
    game: () =>
      free({
        players: 2,
        senators: { fulvius: { office: 'field-consul' }, cornelius: { office: 'rome-consul' } },
      }).answer('propose', dispatch('fulvius', 'gallic-1', { legions: 3 })),
    says: /Fulvius must agree before the Dominant Player can send.*Victory/s,
  },
  'redistribute: last transfers': {
    game: () => doing('revenue', { type: 'last-transfers', stage: 'share', undone: [PLAYER] }),
    says: /once more/,
  },
  'assassinate: a check': {
    game: () => spoils().act(PLAYER, 'demand-assassination', { target: 'julius' }),
    says: /You must strike.*cannot be refused/s,
  },
  'pass: a pick': { game: () => picked({ 0: ['tribune'] }), says: /Field Consul for .*A Tribune could undo that/s },
  // The Imperials have nothing left to pick, and the pass is his own.
  'pass: a raised hand': {
    game: () =>
      solitaire('senate', {
        coalition: [IMPERIALS, PLAYER],
        session: { done: ['rome-consul', 'field-consul', 'censor', 'land-bill'] },
        edit: ({ factions }) => Object.assign(factions[PLAYER], { handRaised: true }),
      }),
    says: /The spoils wait.*Let the sharing go on/s,
    lacks: /you decide this for/,
  },
  'pass: the last call': { game: () => armies({ line: 0 }, { stage: 'last-call' }), says: /last moment/ },
  'discard: for a Neutral': {
    game: () =>
      solitaire('revolution', {
        stage: 'list',
        hands: { [CONSERVATIVES]: ['tribune', '1a', '1b', '4a', '18a', '25a', '25b'] },
      }),
    says: /you decide this for the Conservatives.*keeps all its Intrigue cards/s,
  },
  'press-on: for a Neutral': {
    game: () =>
      solitaire('combat', {
        wars: ['punic-1'],
        commands: [{ commander: 'fulvius', target: 'punic-1', legions: 9, fleets: 10 }],
        dice: [6, 6, 6],
      }),
    says: /you decide this for the Populists/,
  },
  'set-stops: solitaire': {
    game: spoils,
    says: /spoils have been shared/,
    lacks: /priest|revolt|motion|vote|charged|trading/,
  },
};
