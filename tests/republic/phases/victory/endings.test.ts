import { expect, test } from 'vitest';
import { position } from '../../position.ts';
import { battle, natural } from '../combat/field.ts';
import { civilWar } from '../revolution/rising.ts';

const THREE = ['social', 'syrian', 'parthian'];
const REBEL = { primary: 'julius', legions: 3 };
const lost = (ending) => ({ ending, winners: [] });
const ruler = (senator) => ({ consulForLife: { senator, contenders: [] } });
const CAPTIVE = { place: 'captivity', captor: 'barbarian-raids' };

test.each([
  ['four wars', ['gallic-1'], lost('too-many-wars')],
  ['three and a province in revolt', ['sicilia'], lost('too-many-wars')],
  [
    'three, an inactive and an imminent one',
    [
      { id: 'punic-1', status: 'inactive' },
      { id: 'gallic-1', status: 'imminent' },
    ],
    null,
  ],
])('1.12.1: a Combat Phase ends with %s', (_, more, outcome) => {
  expect(position({ phase: 'combat', wars: [...THREE, ...more], provinces: ['sicilia'] }).outcome).toEqual(outcome);
});

test('1.12.1: four wars are survived if one falls in the Combat Phase', () => {
  const table = battle({ wars: [...THREE, { id: 'punic-2', status: 'imminent' }], legions: 6, roll: 18 });
  expect(table.halted).toBe(true);
});

test('1.12.1: an undecided civil war is the fourth, and the rebel and a Consul for Life lose with the rest', () => {
  const table = civilWar({ wars: THREE, rebels: REBEL, army: { legions: 3 }, board: ruler('fulvius'), roll: 13 });
  expect(table.outcome).toEqual(lost('too-many-wars'));
});

test('1.12.2: with three other wars, beating the Senate wins at once, and later battles are not rolled', () => {
  const commands = [{ commander: 'fulvius', target: 'social', legions: 5 }];
  const table = civilWar({
    wars: THREE,
    commands,
    rebels: REBEL,
    army: { legions: 3 },
    board: ruler('furius'),
    roll: 7,
  });
  expect(table.outcome).toEqual({ ending: 'coup', winners: [1] });
  expect(table.told('battle')).toHaveLength(1);
});

test('1.11.36: an unopposed rebel wins once the other battles are fought, ahead of the count of wars', () => {
  const table = battle({ wars: THREE, revolt: REBEL, legions: 6, roll: 18 });
  expect(table.told('war-ended')).toMatchObject([{ war: 'gallic-1' }]);
  expect(table.outcome).toEqual({ ending: 'coup', winners: [1] });
});

test('1.11.36: last turn’s Proconsul counts as opposing him', () => {
  const senators = { cornelius: { office: 'proconsul' } };
  expect(civilWar({ rebels: REBEL, army: { legions: 3 }, senators, roll: 13 }).halted).toBe(true);
});

test.each([
  [undefined, lost('people-revolt')],
  [REBEL, { ending: 'collapse', winners: [1] }],
])('1.12.1, 1.12.2: the people revolt, and the rebel is %j', (revolt, outcome) => {
  expect(position({ phase: 'population', revolt, board: { unrest: 4 }, dice: natural(3) }).outcome).toEqual(outcome);
});

test.each([
  [19, {}, lost('bankruptcy')],
  [20, {}, null],
  [39, { revolt: REBEL }, { ending: 'collapse', winners: [1] }],
])('1.12.1, 1.12.2: the State has %i for its debits, with %j', (treasury, given, outcome) => {
  const table = position({ phase: 'revenue', stage: 'debits', wars: ['social'], board: { treasury }, ...given });
  expect(table.outcome).toEqual(outcome);
});

test.each([
  [49, lost('bankruptcy')],
  [50, { ending: 'era-ends', winners: [0] }],
])('1.12.1: a Natural Disaster after Era Ends, with %i in the treasury', (treasury, outcome) => {
  const steps = [
    { type: 'forum', stage: 'initiatives', queue: [], initiative: 6 },
    { type: 'initiative', stage: 'draw', seat: 0 },
  ];
  const table = position({ phase: 'forum', steps, board: { treasury, eraEnds: true }, dice: [3, 4, ...natural(4), 1] });
  expect(table.told('event-came')).toMatchObject([{ event: 'natural-disaster' }]);
  expect(table.skipTo().outcome).toEqual(outcome);
});

const eraEnds = ({ board, ...given }) =>
  position({ phase: 'forum', stage: 'end', board: { eraEnds: true, ...board }, ...given });
const worth = (influences) =>
  Object.fromEntries(Object.entries(influences).map(([id, influence]) => [id, { influence }]));

test.each([
  ['the most Influence, however many wars', { senators: worth({ manlius: 8 }), wars: [...THREE, 'gallic-1'] }, 1],
  ['the most Influence without its rebels', { senators: worth({ manlius: 8 }), revolt: REBEL }, 0],
  ['the most Influence in a faction in revolt', { senators: worth({ manlius: 12 }), revolt: REBEL }, 1],
  ['the greatest senator, if totals are level', { senators: worth({ manlius: 7 }) }, 1],
  ['a Consul for Life, even a captive', { senators: { aurelius: CAPTIVE }, board: ruler('aurelius') }, 2],
])('1.12.2: the era’s end is won by %s', (_, given, winner) => {
  expect(eraEnds(given).outcome).toEqual({ ending: 'era-ends', winners: [winner] });
});

test('1.12.2: level in all and at the top, the votes in Rome decide; a captive counts for nothing', () => {
  const table = eraEnds({
    factions: [
      ['julius', 'claudius', 'manlius'],
      ['cornelius', 'fabius', 'valerius', 'junius'],
      ['fulvius', 'furius', 'aurelius'],
    ],
    provinces: [{ id: 'sicilia', governor: 'julius' }],
    senators: {
      ...worth({ claudius: 8, fabius: 9, valerius: 5, fulvius: 21 }),
      julius: { influence: 14, knights: 2 },
      manlius: { influence: 6, knights: 2 },
      cornelius: { influence: 14, knights: 2 },
      junius: { influence: 12, ...CAPTIVE },
    },
  });
  expect(table.outcome).toEqual({ ending: 'era-ends', winners: [1] });
});

test('1.04.8: second-best senators are not compared, and the last resort is a dice-off', () => {
  const senators = {
    ...worth({ cornelius: 9, fabius: 8, valerius: 1, julius: 9, manlius: 4 }),
    claudius: { influence: 5, oratory: 2 },
  };
  expect(eraEnds({ senators, dice: [3, 3, 3, 4] }).outcome).toEqual({ ending: 'era-ends', winners: [1] });
});

test.each([
  ['elected', {}],
  ['a captive', { senators: { fulvius: CAPTIVE } }],
  ['faced with a civil war', { revolt: REBEL }],
])('1.09.821: a Consul for Life who is %s wins as the Revolution Phase ends', (_, given) => {
  const table = position({ phase: 'revolution', board: ruler('fulvius'), ...given });
  expect(table.outcome).toEqual({ ending: 'consul-for-life', winners: [2] });
});

test('1.09.822: a gift that brings him to 36 gives the title, and ends nothing yet', () => {
  const senators = { cornelius: { influence: 29, talents: 50 } };
  const table = position({ phase: 'revenue', stage: 'contributions', senators, board: { treasury: 100 } });
  table.act(0, 'contribute', { talents: { cornelius: 50 } }).skipTo();
  expect(table.board.consulForLife.senator).toBe('cornelius');
  expect(table.outcome).toBeNull();
});

test.each([
  [[], { ending: 'consul-for-life', winners: [0] }],
  [['military-reforms'], null],
])('1.09.822: a victor of Influence 35 has no title until he comes home; the laws are %j', (laws, outcome) => {
  const commands = [{ commander: 'cornelius', target: null, legions: 1 }];
  const table = position({ phase: 'revolution', commands, laws, senators: worth({ cornelius: 35 }) });
  expect(table.board.consulForLife).toBeNull();
  expect(table.skipTo().outcome).toEqual(outcome);
});

test('1.12.2: a Consul for Life who dies first wins nothing', () => {
  const table = battle({ legions: 6, roll: 7, board: ruler('cornelius'), goOn: true });
  expect(table.told('phase-began').map(({ phase }) => phase)).toContain('mortality');
  expect(table.outcome).toBeNull();
});

/** The last faction's last senator has just died. */
const lastFaction = (factions) =>
  position({
    phase: 'mortality',
    factions,
    board: { out: [1, 2] },
    edit: ({ board }) => Object.assign(board.senators[0], { leader: false }),
    dice: [1],
  });

test('1.12.1: with no faction left, everybody loses', () => {
  expect(lastFaction([['cornelius'], [], []]).answer('carry-on', { quit: true }).outcome).toEqual(lost('no-factions'));
});

test('1.12.2: being the only faction left is no win', () => {
  const table = position({ phase: 'revolution', factions: [['cornelius'], [], []], board: { out: [1, 2] } });
  expect(table.halted).toBe(true);
});
