import { expect, test } from 'vitest';
import { ADVANCED_RULES } from '../../src/games/republic/data/advanced-rules.ts';
import { brokenInvariant } from '../../src/games/republic/tools/invariants.ts';
import * as ides from '../../src/index.ts';
import { range } from '../../src/kernel/lists.ts';
import { HEAD_STARTS, SCENARIOS, ADVANCED_RULES as SOAKED_RULES, startAt, TABLES, tableFor } from './head-starts.js';

const stateAt = (table, seed = 1) => startAt(ides, ides.republic, table, ides.seededDice(seed)).save().state;
const SOUND = stateAt({ headStart: 'rich', seats: 3, options: {} });

function makeVeterans({ reserve }, ...veterans) {
  reserve.legions -= veterans.length;
  reserve.veterans = veterans;
}

const each = (senators, changes) => senators.map((senator) => Object.assign(senator, changes));
const noForce = { legions: 0, veterans: [], fleets: 0 };
const SICILIA = { id: 'sicilia', garrison: noForce, militia: { armies: 0, fleets: 0 }, expedition: null };

test.each([
  ['era-ends is not in exactly one place', ({ board }) => board.discards.push('era-ends')],
  ['punic-1 is not in exactly one place', ({ board }) => board.wars.pop()],
  ['there are not 25 legions', ({ board }) => board.reserve.legions++],
  ['there are not 25 fleets', ({ board }) => board.pool.fleets--],
  [
    'a force is negative',
    ({ board }) => [Object.assign(board.reserve, { fleets: -1 }), Object.assign(board.pool, { fleets: 26 })],
  ],
  ['a veteran is in two places', ({ board }) => makeVeterans(board, 1, 1)],
  ['a lost legion has an allegiance', ({ board }, { id }) => board.allegiances.push({ legion: 1, senator: id })],
  ['a purse is negative', ({ board }) => Object.assign(board, { treasury: -1 })],
  ['a purse is negative', ({ factions }) => Object.assign(factions[1], { treasury: 0.5 })],
  ['a purse is negative', (_, senator) => Object.assign(senator, { talents: -1 })],
  ['Unrest is negative', ({ board }) => board.unrest--],
  ['an office has two holders', ({ board }) => each(board.senators.slice(0, 2), { office: 'censor' })],
  ['a faction has two leaders', ({ board }) => each(board.senators, { leader: true })],
  ['two senators share an id', ({ board }, { id }) => each(board.senators, { id })],
  ['rebels and revolt do not go together', (_, senator) => Object.assign(senator, { rebel: true })],
  ['has a figure out of range', (_, senator) => Object.assign(senator, { influence: -1 })],
  ['has a figure out of range', (_, senator) => Object.assign(senator, { knights: -1 })],
  ['has a figure out of range', (_, senator) => Object.assign(senator, { popularity: -10 })],
  ['is of a faction that is out', ({ board }) => board.out.push(2)],
  ['is not where his duties put him', (_, senator) => Object.assign(senator, { place: 'army' })],
  ['is not where his duties put him', (_, senator) => Object.assign(senator, { captor: 'punic-1' })],
  ['is a Proconsul with no command', (_, senator) => Object.assign(senator, { office: 'proconsul' })],
  [
    '"remus" is not in play',
    ({ board }) => board.commands.push({ commander: 'remus', masterOfHorse: null, force: noForce }),
  ],
  ['"remus" is not in play', ({ board }) => board.provinces.push({ ...SICILIA, governor: 'remus' })],
  ['"remus" is not in play', ({ board }) => Object.assign(board, { consulForLife: { senator: 'remus' } })],
])('the invariants notice when %s (%#)', (fault, spoil) => {
  const state = structuredClone(SOUND);
  expect(brokenInvariant(state)).toBeNull();
  spoil(state, state.board.senators[0]);
  expect(brokenInvariant(state)).toContain(fault);
});

test('every head start is a sound position in every scenario', () => {
  for (const number of range(Object.keys(HEAD_STARTS).length * SCENARIOS.length)) {
    expect(brokenInvariant(stateAt(tableFor(number), number)), `table ${number}`).toBeNull();
  }
});

test.each(['advanced', 'neutrals'])('every %s table begins from a sound position', (rules) => {
  for (const number of range(63)) {
    const table = TABLES[rules](number, ides.seededDice(number));
    expect(brokenInvariant(stateAt(table, number)), `table ${number}`).toBeNull();
  }
});

test('448 tables in a row have every head start, scenario, seat count and assassination rule together', () => {
  const tables = range(448).map(tableFor);
  const kinds = tables.map(({ headStart, seats, options }) =>
    [headStart, seats, options.scenario, options.assassination].join(),
  );
  expect(new Set(kinds).size).toBe(448);
  expect(SCENARIOS).toEqual(ides.republic.optionsSchema.shape.scenario.unwrap().options);
});

test('the soak plays with every advanced rule', () => {
  expect(SOAKED_RULES).toEqual(ADVANCED_RULES);
});
