import { expect, test } from 'vitest';
import { DRAW_2, misses } from '../../position.ts';
import { battle, chitsDrawn, force, forceOf, lossesOf, natural, results, warOf } from './field.ts';

/** A battle against the Gauls whose total is its natural roll, followed by these chits. */
const gaul = (roll, chits, given) => battle({ legions: 6, dice: [...natural(roll), ...chits], ...given });
const DICTATOR = { masterOfHorse: 'valerius', general: { military: 3 } };

test('1.10.62: lost legions are picked at random, and a lost veteran is ordinary and free again', () => {
  const given = { legions: 4, veterans: [7], allegiances: { 7: 'julius' } };
  const [unlucky, lucky] = [gaul(12, [1, 34], given), gaul(12, [2, 34], given)];
  expect(unlucky.board.allegiances).toEqual([{ legion: 1, senator: 'cornelius' }]);
  expect(unlucky.board.pool.legions).toBe(21);
  expect(forceOf(lucky, 'cornelius')).toEqual(force(2, 0, [7, 1]));
});

test('1.10.6: a type loses no more than it has, and chits follow what is really lost', () => {
  const table = battle({ legions: 6, fleets: 1, roll: 9 });
  expect(lossesOf(table)).toEqual({ legions: 4, fleets: 1 });
  expect(chitsDrawn(table)).toBe(5);
});

test('1.10.61: every two legions lost cost the commander 1 Popularity, and fleets and his lieutenant nothing', () => {
  const table = battle({ ...DICTATOR, legions: 6, fleets: 5, roll: 8 });
  expect(table.senator('cornelius').popularity).toBe(-2);
  expect(table.senator('valerius').popularity).toBe(0);
});

test.each([
  [9, 9],
  [-9, -4],
])('1.10.61: at Popularity %i the loss comes before the reward, each within the limits', (popularity, after) => {
  expect(battle({ legions: 6, general: { popularity }, roll: 14 }).senator('cornelius').popularity).toBe(after);
});

test('1.10.2: a Defeat kills the Dictator and his Master of Horse with no chit', () => {
  const table = gaul(7, [], DICTATOR);
  expect(table.told('died').map(({ senator }) => senator)).toEqual(['cornelius', 'valerius']);
  expect(table.told('came-home')).toEqual([]);
  expect(warOf(table, 'gallic-1').leaderless).toEqual(force(5));
});

test('1.10.7: chits can hit only the men with the army', () => {
  expect(gaul(10, [2, 4, 7]).told('died')).toEqual([]);
});

test('1.10.7: a commander who loses his whole force lives on at the war', () => {
  const table = battle({ legions: 3, roll: 12 });
  expect(forceOf(table, 'cornelius')).toEqual(force(0));
  expect(table.senator('cornelius')).toMatchObject({ office: 'proconsul', place: 'army' });
});

test.each([
  ['the last of two in a Stalemate', 11, [34, 1], 'captured'],
  ['the first of two', 11, [1, 34], 'died'],
  ['the only one', 12, [1], 'died'],
  ['the last of two in a Victory', 16, [34, 1], 'died'],
  ['the last in a Disaster', 13, [34, 33, 1], 'captured'],
  ['the last in a Standoff', 15, [3, 1], 'captured'],
  ['the second that a lone Draw 2 brings', 12, [DRAW_2, 34, 1], 'captured'],
])('1.10.71: his chit is %s', (_, roll, chits, fate) => {
  const fates = gaul(roll, chits).events.filter(({ type }) => type === 'died' || type === 'captured');
  expect(fates).toMatchObject([{ type: fate, senator: 'cornelius' }]);
});

test('1.10.71: a captive keeps his office and gains the veteran, and his army has no leader', () => {
  const table = gaul(11, [3, 1]);
  expect(table.senator('cornelius')).toMatchObject({ place: 'captivity', office: 'field-consul', priorConsul: false });
  expect(table.board.allegiances).toEqual([{ legion: 1, senator: 'cornelius' }]);
  expect(table.board.commands).toEqual([]);
  expect(warOf(table, 'gallic-1').leaderless).toEqual(force(3, 0, [1]));
});

test('1.10.71: a captured Proconsul loses his post', () => {
  expect(gaul(11, [3, 1], { general: { office: 'proconsul' } }).senator('cornelius').office).toBeNull();
});

const captive = (influence, talents = 0) => ({
  julius: { place: 'captivity', captor: 'gallic-1', influence, talents },
});

test.each([
  [8, 16],
  [4, 10],
])('1.10.71: before a battle a captive of Influence %i can be ransomed for %i', (influence, ransom) => {
  const table = gaul(18, [], { senators: captive(influence, 4), treasuries: { 1: 20 } });
  table.act(1, 'ransom', { captive: 'julius', own: 4 });
  expect(table.state.factions[1].treasury).toBe(20 - (ransom - 4));
  expect(table.senator('julius')).toMatchObject({ place: 'rome', talents: 0 });
  expect(results(table)).toEqual(['victory']);
});

test.each([
  [18, true],
  [12, false],
])('1.10.71: with no ransom paid, a roll of %i kills the captive only if it wins the war', (roll, dies) => {
  const table = gaul(roll, [34], { senators: captive(4) }).act(1, 'ransom', { captive: null });
  expect(table.senator('julius') === undefined).toBe(dies);
});

test('1.10.5: a veteran made as its commander dies owes nobody allegiance', () => {
  expect(gaul(12, [1]).told('veteran-made')).toEqual([{ type: 'veteran-made', legion: 1, allegiance: null }]);
});

test('1.10.5: an army of veterans gains no more', () => {
  const table = battle({ veterans: [1, 2, 3], roll: 18 });
  expect(results(table)).toEqual(['victory']);
  expect(table.told('veteran-made')).toEqual([]);
});

test.each([
  ['dies', [1, 34]],
  ['is captured', [34, 1]],
])('1.09.34: when the Dictator %s, his Master of Horse goes to Rome in office', (_, chits) => {
  const table = gaul(11, chits, DICTATOR);
  expect(table.senator('valerius')).toMatchObject({ place: 'rome', office: 'master-of-horse' });
  expect(table.board.commands).toEqual([]);
});

test('1.09.34: a Dictator keeps his army when only his Master of Horse is captured', () => {
  const table = gaul(11, [34, 3], DICTATOR);
  expect(table.senator('valerius').place).toBe('captivity');
  expect(table.board.commands).toMatchObject([{ commander: 'cornelius', masterOfHorse: null }]);
});

test('1.10.8: a Consul who fails to win turns Proconsul, with a Prior Consul marker and no Influence', () => {
  const senator = battle({ legions: 6, roll: 12 }).senator('cornelius');
  expect(senator).toMatchObject({ office: 'proconsul', priorConsul: true, influence: 5, place: 'army' });
});

test('1.10.4: a land victory brings spoils, a province, a veteran and the victor’s reward', () => {
  const table = battle({ war: 'punic-3', general: { military: 3 }, legions: 9, fleets: 2, roll: 11 });
  expect(table.told('battle')).toMatchObject([{ total: 16, result: 'victory' }]);
  expect(chitsDrawn(table)).toBe(4);
  expect(forceOf(table, 'cornelius')).toEqual(force(6, 0, [1]));
  expect(table.senator('cornelius')).toMatchObject({
    popularity: 3,
    influence: 9,
    office: 'field-consul',
    place: 'army',
  });
  expect(table.board).toMatchObject({
    treasury: 20,
    unrest: 2,
    wars: [],
    provinces: [{ id: 'africa', governor: null }],
  });
});

test('1.09.34: the Master of Horse shares no reward, and stays out with the victor', () => {
  expect(gaul(18, [], DICTATOR).senator('valerius')).toMatchObject({ influence: 5, popularity: 0, place: 'army' });
});

test('1.10.4: a victory stands though the victor dies, and his units go to the reserve', () => {
  const { board } = gaul(17, [1]);
  expect(board).toMatchObject({ wars: [], commands: [], treasury: 20, unrest: 2, reserve: force(4, 0, [1]) });
});

test('1.10.4: a victory stands though every unit is lost', () => {
  const table = battle({ legions: 4, roll: 16 });
  expect(forceOf(table, 'cornelius')).toEqual(force(0));
  expect(table.board.wars).toEqual([]);
});

test.each([
  ['a Revolt', { war: { id: 'gallic-1', revolt: true } }],
  ['a war whose series has ended', { board: { discards: ['gallic-3'] } }],
])('1.07.333: %s pays no spoils', (_, given) => {
  expect(gaul(18, [], given).board).toMatchObject({ wars: [], treasury: 0 });
});

test('1.07.344: the leader of a beaten war goes to the Curia', () => {
  const table = battle({ war: 'punic-2', leaders: ['hamilcar'], legions: 14, fleets: 5, roll: 18 });
  expect(table.board.leaders).toMatchObject([{ id: 'hamilcar', place: 'curia' }]);
});

test('1.10.4: a commander who has yet to attack goes home in office, and leaderless units with him', () => {
  const table = gaul(18, [], {
    war: { id: 'gallic-1', leaderless: force(1) },
    commands: [{ commander: 'julius', target: 'gallic-1', legions: 3 }],
    senators: { julius: { office: 'rome-consul' } },
  }).skipTo();
  expect(results(table)).toEqual(['victory']);
  expect(table.senator('julius')).toMatchObject({ place: 'rome', office: 'rome-consul' });
  expect(table.board.reserve).toEqual(force(4));
});

test.each([
  ['macedonian-4', 'macedonian-3', true],
  ['gallic-1', 'syrian', false],
])('1.10.9: a Defeat at %s that leaves legions and no fleet', (war, other, unprosecuted) => {
  const table = battle({ war, wars: [other], general: { military: 2 }, legions: 5, fleets: 1, dice: natural(8) });
  expect(table.told('battle')).toMatchObject([{ total: 5, result: 'defeat' }]);
  expect(warOf(table, war)).toMatchObject({ leaderless: force(2), unprosecuted });
  expect(table.board.unrest).toBe(5);
});

test('1.10.9: an active war that nobody attacks is unprosecuted, and no other kind is', () => {
  const wars = ['syrian', { id: 'punic-1', status: 'inactive' }, { id: 'gallic-2', status: 'imminent' }];
  const table = battle({ war: { id: 'gallic-1', unprosecuted: true }, wars, legions: 6, roll: 12 });
  expect(table.board.wars.filter(({ unprosecuted }) => unprosecuted).map(({ id }) => id)).toEqual(['syrian']);
});

test('1.10.9: the units of all who are at a war add up to its support', () => {
  const table = battle({
    war: 'syrian',
    legions: 5,
    fleets: 2,
    commands: [{ commander: 'julius', target: 'syrian', legions: 5, fleets: 2 }],
    dice: [...natural(9), ...misses(2), ...natural(9), ...misses(2)],
  }).skipTo();
  expect(table.board.commands.map((command) => command.force.fleets)).toEqual([1, 1]);
  expect(warOf(table, 'syrian').unprosecuted).toBe(false);
});
