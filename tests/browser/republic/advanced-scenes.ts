import { ADVANCED_RULES } from '../../../src/games/republic/data/advanced-rules.ts';
import { call, charge, dispatch, move, prosecutions } from '../../republic/phases/senate/sitting.ts';
import { FACTIONS } from '../../republic/position.ts';
import { doing, during, sitting, usual } from './scenes.ts';

const options = { scenario: 'late', advanced: [...ADVANCED_RULES] };
const senate = (given = {}) => sitting({ options, ...given });
const PONTIFEX = { senators: { fabius: { office: 'pontifex' }, claudius: { priest: true } } };
const LAWS = { hands: { 0: ['military-reforms'], 1: ['servilian-law'] } };
const VICTOR = {
  options,
  commands: [{ commander: 'cornelius', target: null, legions: 3, veterans: [1, 2], fleets: 2 }],
  allegiances: { 1: 'cornelius', 2: 'cornelius' },
  provinces: [{ id: 'sicilia', governor: 'fabius', militia: { armies: 2, fleets: 1 } }],
};

const SICILIA = {
  id: 'sicilia',
  governor: 'julius',
  developed: true,
  militia: { armies: 2, fleets: 2 },
  garrison: { legions: 2, veterans: [3] },
};
const SYRIA = { id: 'syria', governor: 'claudius', militia: { armies: 2, fleets: 2 } };

/** Julius has risen in Sicilia, and Claudius with him in Syria. */
const rising = (given) => ({
  options,
  provinces: structuredClone([SICILIA, SYRIA]),
  revolt: { primary: 'julius', secondaries: ['claudius'] },
  wars: ['sicilia', 'syria'].map((id) => ({ id, status: 'rebel-held' })),
  reserve: { legions: 10, fleets: 6 },
  ...given,
});
/** He is in Italy, and only Syria is in arms. */
const marching = (given) =>
  rising({
    provinces: structuredClone([SYRIA]),
    wars: [{ id: 'syria', status: 'rebel-held' }],
    revolt: { primary: 'julius', secondaries: ['claudius'], legions: 5, militia: { fleets: 2 } },
    ...given,
  });
const rebelRevenue = (given) =>
  doing('revenue', { type: 'rebel-revenue', stage: 'release', provinces: [] }, rising(given));
const besieging = (commands, given) =>
  during(
    'combat',
    rising({
      reserve: {},
      commands: commands.map((commander) => ({ commander, target: 'syria', legions: 8, fleets: 12 })),
      ...given,
    }),
  );

const charged = () => move(prosecutions(usual({ options, senators: { julius: { major: true } } })), charge('julius'));
const lawPlayed = (given) => senate({ ...LAWS, ...given }).act(0, 'play-law', { law: 'military-reforms' });
const battleVote = () =>
  call(
    move(
      senate({ ...PONTIFEX, wars: ['gallic-1'], reserve: { legions: 12 } }),
      dispatch('julius', 'gallic-1', { legions: 12 }),
    ),
  );
const deposition = () => call(move(senate(PONTIFEX), { business: 'depose', pontifex: 'fabius' }));

/**
 * By type of decision, and after a colon the occasion. Each has a `game` and the buttons to `tap` first. Then comes
 * what the form `says` and `lacks`, and what the Senate's `floor` says.
 */
export const ADVANCED_SCENES = {
  'name-priest': {
    game: () => senate({ ...PONTIFEX, stage: 'other-business' }),
    tap: ['Valerius'],
    says: /In place of.*Claudius/s,
  },
  'pontifex-veto': {
    game: battleVote,
    says: /send Julius against/,
    floor: /Fabius has 4 votes in place of 2 and Claudius has 4 votes in place of 3/,
  },
  'build-militia': {
    game: () =>
      doing(
        'revenue',
        { type: 'local-taxes', stage: 'list', provinces: [] },
        { options, provinces: [{ id: 'sicilia', governor: 'cornelius', developed: true }], wars: ['punic-1'] },
      ),
    says: /local taxes of \d+.*Cornelius pays\s*0 of his 30 T/s,
  },
  pursue: {
    game: () =>
      doing(
        'combat',
        { type: 'provincial-battle', stage: 'pursue', province: 'sicilia', war: 'punic-1' },
        { options, provinces: [structuredClone(SICILIA)], wars: [{ id: 'punic-1', navalVictory: true }] },
      ),
    says: /Sicilia has beaten the 1st Punic War.*Victory\s*[\d.]+%/s,
  },
  'declare-rising': {
    game: () =>
      during('revolution', {
        stage: 'declare',
        options,
        provinces: structuredClone([
          { id: 'sicilia', governor: 'fabius' },
          { ...SYRIA, garrison: { legions: 3 } },
        ]),
      }).answer('declare-rising', { primary: 'fabius', governors: [], veterans: true }),
    tap: ['Weigh a revolt'],
    says: /Your score\s*\d+\s*To beat: Fabius\s*\d+/,
  },
  'declare-rising: a victor': {
    game: () =>
      during('revolution', { stage: 'declare', ...VICTOR })
        .roll(6, 6, 6, 6, 6)
        .answer('victor-returns', {
          victor: 'cornelius',
          course: 'test',
          legions: 0,
          veterans: [],
          fleets: 0,
          borrowed: 0,
        }),
    tap: ['Fabius'],
    says: /Your score\s*16/,
  },
  'march-on-rome': {
    game: () =>
      doing(
        'revolution',
        { type: 'march-or-stay', stage: 'choose', atOnce: false },
        rising({ revolt: { primary: 'claudius', secondaries: ['julius'] } }),
      ),
    says: /His strength in Syria\s*7\s*His strength in Italy\s*2.*They land\s*90\.7%/s,
  },
  'reinforce-rebel': {
    game: () => doing('revolution', { type: 'reinforce-rebel', stage: 'choose' }, marching()),
    says: /His strength now\s*9\s*With them\s*11/,
  },
  'give-up-units': {
    game: () => rebelRevenue({ treasuries: [], senators: { julius: { talents: 40 } } }),
    says: /must release.*Sicilia: Legion III.*In all/s,
  },
  'give-up-units: provincial': {
    game: () => rebelRevenue({ treasuries: [], senators: { julius: { talents: 30 } } }),
    says: /must disband 4 provincial units.*Syria: Provincial fleets.*In all\s*30 T/s,
  },
  'give-up-units: at sea': {
    game: () =>
      doing('combat', { type: 'interception', stage: 'sink', province: 'syria', sunk: 2, lands: true }, marching()),
    says: /sunk 2 provincial fleets/,
  },
  disband: {
    game: () => doing('revolution', { type: 'disband', stage: 'choose', seat: 0 }, VICTOR),
    tap: ['Legion II'],
    says: /Oratory 4, Influence 6/,
  },
  'recall-disbanded': {
    game: () =>
      senate({
        senators: { cornelius: { talents: 4, disbanded: 2 } },
        edit: ({ board }) => {
          board.pool.legions -= 2;
        },
      }),
    says: /The Faction Treasury pays\s*6 of its 25 T/,
    lacks: /Not now/,
  },
  'name-advocate': { game: charged, tap: ['Cornelius'], says: /Votes to acquit\s*41\.7%/ },
  'name-sponsors': { game: lawPlayed, says: /put their names to the Military Reforms/ },

  'consent: an Advocate': {
    game: () => charged().answer('name-advocate', { senator: 'cornelius' }),
    says: /Julius asks Cornelius to be his Advocate.*41\.7%/s,
  },
  'consent: a sponsor': {
    game: () => lawPlayed().answer('name-sponsors', { sponsor: 'fabius', cosponsor: 'claudius' }),
    says: /asks Claudius to co-sponsor the Military Reforms\. He gains 1 Influence/,
  },
  'propose: a Pontifex': { game: () => senate({ stage: 'consuls-chosen' }), says: /Rome needs a Pontifex Maximus/ },
  'propose: a deposition': { game: () => senate(PONTIFEX), tap: ['Depose the Pontifex'], says: /two thirds/ },
  'propose: a draft': {
    game: () =>
      senate({
        reserve: { legions: 22 },
        senators: { claudius: { disbanded: 2 } },
        edit: ({ board }) => {
          board.pool.legions -= 2;
        },
      }),
    tap: ['Draft disbanded legions'],
    says: /Claudius\s*2 disbanded/,
  },
  'propose: unpaid omens': {
    game: () => prosecutions(usual({ options, senators: { cornelius: { defaulter: true } } })),
    says: /Unpaid omens: a capital charge/,
  },
  'propose: a rebel’s province': {
    game: () =>
      senate(
        marching({
          senators: { cornelius: { office: 'field-consul' }, julius: { office: null } },
          reserve: { legions: 12, fleets: 12 },
        }),
      ),
    tap: ['Send or recall forces', 'Send a commander', 'Syria'],
    says: /held by a rebel.*Cornelius against the revolt in Syria/s,
  },
  'vote: a law': {
    game: () =>
      call(
        lawPlayed({ factions: [FACTIONS[0], FACTIONS[1], ['22a', 'furius']] })
          .answer('name-sponsors', { sponsor: 'fabius', cosponsor: 'valerius' })
          .act(1, 'play-law', { law: 'servilian-law', repeal: false })
          .answer('name-sponsors', { sponsor: 'julius', cosponsor: 'claudius' }),
      ),
    says: /The sponsors gain 3 and 1 Influence/,
    floor: /Cato the Elder has \d+ votes in place of \d.*Waiting for a vote: the Servilian Law, from Marcus\./s,
  },
  'vote: a deposition': { game: deposition, floor: /two thirds of the votes cast: 16 of 23/ },
  'vote: a trial': {
    game: () => call(charged().answer('name-advocate', { senator: 'manlius' })),
    floor: /Manlius is his Advocate.*on average add 4 votes against the accused/,
  },
  'pay-upkeep: provinces': {
    game: () => rebelRevenue({ senators: { julius: { talents: 50 } } }),
    says: /Provincial forces\s*16 T/,
  },
  'keep-legions: fleets': {
    game: () =>
      doing(
        'revenue',
        { type: 'released-legions', stage: 'keep' },
        {
          ...marching(),
          edit: ({ board }) => {
            Object.assign(board.revolt.released, { legions: 1, fleets: 2 });
          },
        },
      ),
    says: /rebel’s forces.*Fleets/s,
  },
  'victor-returns: fleets': {
    game: () => during('revolution', { stage: 'declare', ...VICTOR }),
    tap: ['Test his legions'],
    says: /Fleets to bribe/,
  },
  'order-attacks: a rebel’s province': {
    game: () => besieging(['cornelius', 'fulvius']),
    says: /face the revolt in Syria/,
  },
  'press-on: a rebel’s province': {
    game: () =>
      doing(
        'combat',
        { type: 'attack', stage: 'press-on', commander: 'cornelius', war: 'syria' },
        marching({
          wars: [{ id: 'syria', status: 'rebel-held', navalVictory: true }],
          commands: [{ commander: 'cornelius', target: 'syria', legions: 8, fleets: 12 }],
        }),
      ),
    says: /attack the revolt in Syria.*Victory/s,
  },
  'discard: laws': {
    game: () =>
      during('revolution', {
        stage: 'list',
        options,
        hands: { 0: ['tribune', 'tribune', 'assassin', 'seduction', 'blackmail', 'military-reforms'] },
      }),
    says: /A law that could still be passed/,
  },
  'set-stops: advanced': { game: senate, says: /could name a priest.*could revolt/s },
};
