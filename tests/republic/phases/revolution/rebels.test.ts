import { expect, test } from 'vitest';
import { position } from '../../position.ts';
import { force, warOf } from '../combat/field.ts';
import { declarations, declare } from './rising.ts';

/** Cornelius has declared with two legions, and his owner is to say who joins him. */
const declared = ({ victor, ...given } = {}) =>
  declare(declarations({ victors: [{ legions: 2, ...victor }], ...given }), 'cornelius', 2);
const rise = (senators, given) => declared(given).answer('join-revolt', { senators });
const candidates = (table) => table.decision(0, 'join-revolt').fields[0].items;
const dictator = (masterOfHorse) => ({ victor: { masterOfHorse }, senators: { cornelius: { office: 'dictator' } } });

test('1.11.32: those who join leave Rome, and the rest of the faction carries on', () => {
  const table = rise(['fabius']);
  expect(table.senator('fabius')).toMatchObject({ rebel: true, place: 'army' });
  expect(table.senator('valerius')).toMatchObject({ rebel: false, place: 'rome' });
  expect(table.board).toMatchObject({ revolt: { primary: 'cornelius', army: force(2) }, commands: [] });
  expect(warOf(table, 'civil-war')).toMatchObject({ status: 'active', unprosecuted: false });
});

test('1.11.32: only his own faction can join, and not a Consul for Life', () => {
  expect(candidates(declared({ board: { consulForLife: { senator: 'fabius', contenders: [] } } }))).toEqual([
    'valerius',
  ]);
});

test('1.11.32: a Master of Horse can join only with a Dictator of his faction', () => {
  const master = { fabius: { office: 'master-of-horse' } };
  expect(candidates(declared({ senators: { ...master, julius: { office: 'dictator' } } }))).toEqual(['valerius']);
  const senators = { ...master, valerius: { office: 'dictator' } };
  expect(() => rise(['fabius'], { senators })).toThrow(/only with his Dictator/);
  expect(rise(['fabius', 'valerius'], { senators }).board.revolt.lieutenant).toBeNull();
});

test('1.11.32: a Master of Horse who joins his Dictator stays his lieutenant', () => {
  const table = rise(['fabius'], dictator('fabius'));
  expect(table.board.revolt.lieutenant).toBe('fabius');
  expect(table.senator('fabius')).toMatchObject({ place: 'army', office: null });
});

test.each(['fabius', 'julius'])('1.11.32: %s, a Master of Horse who does not join, goes to Rome in office', (id) => {
  expect(rise([], dictator(id)).senator(id)).toMatchObject({ place: 'rome', office: 'master-of-horse' });
});

test('1.11.32: a Proconsul brings only his own veteran, and leaves the rest at their war', () => {
  const table = rise(['fabius'], {
    wars: ['gallic-1'],
    commands: [{ commander: 'fabius', target: 'gallic-1', legions: 5, veterans: [1] }],
    allegiances: { 1: 'fabius' },
  });
  expect(table.board.revolt.army).toEqual(force(2, 0, [1]));
  expect(warOf(table, 'gallic-1').leaderless).toEqual(force(5));
  expect(table.senator('fabius').office).toBeNull();
});

test('1.11.32: a governor keeps the province that he is in, with its garrison, and no other', () => {
  const provinces = [
    { id: 'sicilia', governor: 'fabius', garrison: { legions: 2 } },
    { id: 'illyricum', governor: 'fabius', byLegate: true },
  ];
  const table = rise(['fabius'], { provinces });
  expect(table.board.provinces).toMatchObject([{ governor: 'fabius', garrison: force(2) }, { governor: null }]);
  expect(table.senator('fabius')).toMatchObject({ rebel: true, place: 'province' });
});

test('1.11.32: a captive who joins stays captive', () => {
  const table = rise(['fabius'], {
    wars: ['gallic-1'],
    senators: { fabius: { place: 'captivity', captor: 'gallic-1' } },
  });
  expect(table.senator('fabius')).toMatchObject({ rebel: true, place: 'captivity' });
});

test('1.11.33: a rebel loses office, knights and concessions, keeps the rest and is no Prior Consul', () => {
  const table = rise(['fabius'], {
    senators: { cornelius: { knights: 2, talents: 6, popularity: 3 }, fabius: { knights: 1, office: 'censor' } },
    concessions: { mining: 'cornelius', armaments: 'fabius', 'harbor-fees': 'valerius' },
  });
  const stripped = { office: null, knights: 0, priorConsul: false, influence: 5 };
  expect(table.senator('cornelius')).toMatchObject({ ...stripped, talents: 6, popularity: 3, leader: true });
  expect(table.senator('fabius')).toMatchObject(stripped);
  expect(table.board.concessions.map(({ holder }) => holder)).toEqual([null, null, 'valerius']);
});

test('1.11.34: the rebels’ veterans come from the reserve, other armies and garrisons', () => {
  const table = rise(['fabius'], {
    wars: ['gallic-1'],
    reserve: { veterans: [1, 4] },
    commands: [{ commander: 'julius', target: 'gallic-1', veterans: [2] }],
    provinces: [{ id: 'sicilia', governor: 'fulvius', garrison: { veterans: [3] } }],
    allegiances: { 1: 'cornelius', 2: 'fabius', 3: 'cornelius', 4: 'valerius' },
  });
  expect(table.board.revolt.army).toEqual(force(2, 0, [1, 2, 3]));
  expect(table.board.reserve).toEqual(force(0, 0, [4]));
});

test('1.11.34: a loyal senator’s owner can call his veterans from the rebels at any pause', () => {
  const table = position({
    phase: 'forum',
    steps: [{ type: 'initiative', stage: 'persuade', seat: 0 }],
    revolt: { primary: 'julius', secondaries: ['claudius'], veterans: [1, 2] },
    provinces: [{ id: 'sicilia', governor: 'claudius', garrison: { veterans: [3] } }],
    allegiances: { 1: 'julius', 2: 'fulvius', 3: 'furius' },
  });
  expect(table.decision(1, 'call-veterans')).toBeUndefined();
  table.act(2, 'call-veterans', { veterans: [2, 3], to: 'reserve' });
  expect(table.board.reserve.veterans.toSorted()).toEqual([2, 3]);
  expect(table.board.revolt.army.veterans).toEqual([1]);
});

const revenue = (given) => position({ phase: 'revenue', stage: 'upkeep', board: { treasury: 100 }, ...given });

test('1.11.35: he pays for all but the rebels’ own veterans, and releases what he cannot afford', () => {
  const table = revenue({
    revolt: { primary: 'julius', secondaries: ['claudius'], legions: 5, veterans: [1, 2, 3] },
    allegiances: { 1: 'julius', 2: 'claudius' },
    senators: { julius: { talents: 3 }, claudius: { talents: 2 } },
    treasuries: { 1: 4 },
  });
  table
    .answer('release-legions', { veterans: [] })
    .answer('pay-upkeep', { talents: { julius: 3, claudius: 2, faction: 3 } });
  expect(table.board.revolt).toMatchObject({ army: force(3, 0, [1, 2, 3]), released: force(2) });
  expect(table.state.factions[1].treasury).toBe(1);
});

test('1.11.35: a rebel who has released every legion is still in revolt', () => {
  const table = revenue({ revolt: { primary: 'julius', legions: 2 } }).skipTo();
  expect(table.board.revolt).toMatchObject({ primary: 'julius', army: force(0) });
  expect(table.told('paid').filter(({ cause }) => cause === 'wars')).toMatchObject([{ talents: 20 }]);
});

test('1.06.3: a rebel earns nothing, and the Faction Treasury cannot be shared with him', () => {
  const revolt = { primary: 'julius', veterans: [1] };
  const table = revenue({ stage: 'open', revolt, allegiances: { 1: 'julius' }, treasuries: { 1: 4 } }).skipTo(
    'redistribute',
  );
  const { fallback } = table.decision(1, 'redistribute');
  expect(table.senator('julius').talents).toBe(0);
  const talents = { ...fallback.talents, faction: 0, julius: 4 };
  expect(() => table.act(1, 'redistribute', { ...fallback, talents })).toThrow(/julius/);
});

test('1.11.372: the Primary Rebel’s death in any phase ends the revolt and every rebel', () => {
  const table = position({
    phase: 'mortality',
    revolt: { primary: 'julius', secondaries: ['claudius'], legions: 2, veterans: [1] },
    provinces: [{ id: 'sicilia', governor: 'claudius', garrison: { legions: 1 } }],
    commands: [{ commander: 'cornelius', target: 'civil-war', legions: 4 }],
    allegiances: { 1: 'julius' },
    hands: { 1: ['tribune'] },
    treasuries: { 1: 7 },
    dice: [4],
  });
  expect(table.told('died').map(({ senator }) => senator)).toEqual(['julius', 'claudius']);
  expect(table.senator('julius#2')).toMatchObject({ rebel: false, place: 'rome', leader: true });
  expect(table.board).toMatchObject({
    revolt: null,
    wars: [],
    commands: [],
    allegiances: [],
    reserve: force(7, 0, [1]),
  });
  expect(table.board.provinces).toMatchObject([{ governor: null, garrison: force(0) }]);
  expect(table.state.factions[1]).toMatchObject({ hand: ['tribune'], treasury: 7 });
});

test('1.11.32: a secondary rebel’s death ends nothing', () => {
  const revolt = { primary: 'julius', secondaries: ['claudius'], veterans: [1] };
  const table = position({ phase: 'mortality', revolt, dice: [5] });
  expect(table.senator('claudius')).toBeUndefined();
  expect(table.board.revolt.primary).toBe('julius');
});
