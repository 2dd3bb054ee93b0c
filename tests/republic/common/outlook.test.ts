import { expect, test } from 'vitest';
import { rangeOf } from '../../../src/games/republic/common/rolls.ts';
import { total } from '../../../src/games/republic/model/modifiers.ts';
import { budget, dangers, nextSpeech, revoltChance } from '../../../src/games/republic/tools/outlook.ts';
import { position } from '../position.ts';

const during = (phase, given = {}) => position({ phase, drawPile: ['junius', 'papirius', 'acilius'], ...given });
const senate = (given) => during('senate', given).state;
const forecast = (state) => state.board.treasury + total(budget(state));
const ways = (state) => dangers(state).map(({ way }) => way);

const WARS = ['gallic-1', 'syrian', 'punic-1', 'macedonian-1'];
const wars = (active, imminent = 0) =>
  WARS.slice(0, active + imminent).map((id, place) => ({ id, status: place < active ? 'active' : 'imminent' }));

test.each([
  ['1d6', 1, 3.5, 6],
  ['2d6-2', 0, 5, 10],
  ['-1d6+1', -5, -2.5, 0],
])('%s gives at least %d, on average %d and at most %d', (formula, least, average, most) => {
  expect(rangeOf(formula)).toEqual({ least, average, most });
});

test('1.06.53: the budget sets revenue and the taxes of governed provinces against wars and forces', () => {
  const provinces = [{ id: 'sicilia', governor: 'valerius' }, 'sardinia-et-corsica'];
  expect(budget(senate({ provinces, wars: wars(1, 1), reserve: { legions: 4, fleets: 1 } }))).toEqual([
    { source: 'annual-revenue', amount: 100 },
    { source: 'taxes', amount: 5 },
    { source: 'wars', amount: -20 },
    { source: 'forces', amount: -10 },
  ]);
});

test.each(['redistribute', 'contribute'])('1.06: at %s the forecast is what the phase will leave', (type) => {
  const given = { wars: wars(1), reserve: { legions: 4 }, events: { 'allied-enthusiasm': 1 }, board: { treasury: 30 } };
  const table = during('revenue', given).skipTo(type);
  expect(table.asked[0].type).toBe(type);
  expect(forecast(table.state)).toBe(30 + 100 + 50 - 20 - 8);
  expect(table.skipTo().state.board.treasury).toBe(152);
});

test('1.06: once the debits are paid, the forecast is for next year', () => {
  const { board } = senate({ reserve: { legions: 4 }, board: { treasury: 30 } });
  expect(forecast({ board, steps: [{ type: 'revenue', stage: 'terms', queue: [] }] })).toBe(122);
});

test.each([
  ['forum', { unrest: 4, omens: 1 }],
  ['senate', { unrest: 3, omens: 0 }],
])('1.08.1: seen from the %s, the next speech counts only the events that will last', (phase, expected) => {
  const { board } = senate({ wars: [{ id: 'gallic-1', unprosecuted: true }], board: { unrest: 2 } });
  const events = { ...board.events, drought: 1, 'evil-omens': 1 };
  expect(nextSpeech({ ...board, phase, events })).toMatchObject(expected);
});

test.each([
  [3, 0, []],
  [4, 1, []],
  [6, 10, ['people-revolt']],
])('1.08.2: at Unrest %i, %i rolls of 216 bring a revolt, and the warnings are %j', (unrest, rolls, warnings) => {
  const state = senate({ board: { unrest } });
  expect(revoltChance(state.board)).toBeCloseTo(rolls / 216);
  expect(ways(state)).toEqual(warnings);
});

test.each([
  [2, 1, []],
  [2, 2, ['too-many-wars']],
  [3, 0, ['too-many-wars']],
])('with %i wars active and %i imminent, the warnings are %j', (active, imminent, warnings) => {
  expect(ways(senate({ wars: wars(active, imminent) }))).toEqual(warnings);
});

test.each([
  [60, []],
  [59, [{ way: 'bankruptcy', forecast: 49, disaster: true }]],
  [10, [{ way: 'bankruptcy', forecast: 0, disaster: true }]],
  [9, [{ way: 'bankruptcy', forecast: -1, disaster: false }]],
])('1.06.53: a treasury of %i that loses 10 a year is warned of as %j', (treasury, warnings) => {
  expect(dangers(senate({ wars: wars(2), reserve: { legions: 25, fleets: 10 }, board: { treasury } }))).toEqual(
    warnings,
  );
});
