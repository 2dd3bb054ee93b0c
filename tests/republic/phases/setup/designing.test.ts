import { expect, test } from 'vitest';
import { spareNumbers, statesmenNumbered } from '../../../../src/games/republic/common/design/numbers.ts';
import { SCENARIO_IDS } from '../../../../src/games/republic/data/scenarios.ts';
import { republic } from '../../../../src/games/republic/game.ts';
import { abilitiesIn, choosing } from '../../../../src/games/republic/phases/setup/designing.ts';
import { seededDice } from '../../../../src/kernel/dice.ts';
import { resumeMatch, startMatch } from '../../../../src/kernel/match.ts';
import { position } from '../../position.ts';
import { finishSetup, stateOf } from './support.ts';

const NAMING = { type: 'name-statesman', name: 'Sertorius', number: 12, epoch: 'early', military: 4 };
const taking = (abilities = [], amounts = {}) => ({ type: 'choose-abilities', abilities, amounts });

/** A new match for three, whose first dice are these. */
function designing(options = {}, faces = [3, 5, 3]) {
  const left = [...faces];
  const after = seededDice(1);
  return startMatch(republic, { seats: 3, options, dice: { roll: (sides) => left.shift() ?? after.roll(sides) } });
}

function named(options) {
  const match = designing(options);
  match.act(0, NAMING);
  return match;
}

test('designed-statesman: by default all design at once, and nothing is dealt until the last has finished', () => {
  const match = designing();
  expect(match.awaited).toEqual([0, 1, 2]);
  for (const seat of [2, 0, 1]) {
    match.act(seat, NAMING);
    expect(match.view(null)).toMatchObject({ board: { senators: [] }, handSizes: [0, 0, 0], drawPileSize: 0 });
    match.act(seat, taking());
  }
  expect(match.view(null).handSizes).toEqual([3, 3, 3]);
  expect(stateOf(match).factions.map(({ design }) => design.number)).toEqual([12, 12, 12]);
});

test('designed-statesman: with the option off nobody has one', () => {
  const { factions, board } = stateOf(designing({ designedStatesmen: false }, []));
  expect(factions.map(({ design }) => design)).toEqual([null, null, null]);
  expect(board.senators).toHaveLength(9);
});

test('designed-statesman: who he is comes before the dice, which are rolled once, and abilities come after', () => {
  const match = designing();
  expect(() => match.act(0, taking())).toThrow('not "choose-abilities"');
  expect(match.act(0, NAMING)).toMatchObject([{ loyaltyRoll: 8, influenceRoll: 3, audience: [0] }]);
  expect(match.view(0).own.design).toMatchObject({ military: 4, oratory: 2, loyaltyRoll: 8, influenceRoll: 3 });
  expect(() => match.act(0, NAMING)).toThrow('not "name-statesman"');
  match.act(0, taking(['halves-losses', 'patrician'], { 'extra-influence': 1 }));
  expect(match.view(0).own.design.abilities).toHaveLength(3);
  expect(() => match.act(0, taking())).toThrow('not "choose-abilities"');
});

test.each([
  [{ number: 0 }, 'number'],
  [{ number: 31 }, 'number'],
  [{ military: 7 }, 'military'],
  [{ military: -1 }, 'military'],
  [{ name: '  ' }, 'name'],
  [{ name: 'Two\u2028lines' }, 'name'],
  [{ epoch: 'late' }, 'epoch'],
  [{ loyaltyRoll: 12 }, 'loyaltyRoll'],
])('designed-statesman: %j is refused', (change, reason) => {
  expect(() => designing().act(0, { ...NAMING, ...change })).toThrow(reason);
});

test.each([
  [0, 6],
  [6, 0],
])('designed-statesman: Military %i leaves Oratory %i', (military, oratory) => {
  const match = designing();
  match.act(0, { ...NAMING, military });
  expect(match.view(0).own.design).toMatchObject({ military, oratory });
});

test.each([
  ['early', ['early']],
  ['middle', ['middle']],
  ['late', ['late']],
  ['early-middle', ['early', 'middle']],
  ['middle-late', ['middle', 'late']],
  ['early-late', ['early', 'middle', 'late']],
  ['alternative', ['early', 'middle', 'late']],
])('designed-statesman: %s offers the epochs %j, and its fallbacks reach the first turn', (scenario, epochs) => {
  const match = designing({ scenario });
  const { options } = match.decisions(0)[0].fields.find(({ name }) => name === 'epoch');
  expect(options.map(({ value }) => value)).toEqual(epochs);
  finishSetup(match);
  expect(match.view(null).board.turn).toBe(1);
});

test.each([
  ['over the budget', {}, taking(['free-tribune', 'eunuch'])],
  ['over the budget by amount', {}, taking([], { 'extra-oratory': 2 })],
  ['over the cap on refunds', { maxRefund: 1 }, taking(['free-influence-peddling', 'reactionary', 'beady-eyed'])],
  ['with a rival of another epoch', {}, taking(['rival:4a'])],
])('designed-statesman: abilities %s are refused, and he can choose again', (_, options, action) => {
  const match = named(options);
  expect(() => match.act(0, action)).toThrow(/point|epoch/);
  expect(match.act(0, taking(['avoid-war:punic-1']))).toEqual([{ type: 'design-finished', seat: 0 }]);
});

test('designed-statesman: drawbacks buy more when refunds are not capped', () => {
  const match = named();
  match.act(0, taking(['free-influence-peddling', 'reactionary', 'beady-eyed']));
  expect(match.awaited).toEqual([1, 2]);
});

test('designed-statesman: a list of abilities survives being written as an answer', () => {
  const abilities = [{ id: 'lucky' }, { id: 'avoid-war', target: 'punic-1' }, { id: 'admiral', amount: 2 }];
  expect(abilitiesIn(choosing(abilities))).toEqual(abilities);
});

test('designed-statesman: two different designs look alike to the rest of the table', () => {
  const seenWith = (faces, changes, abilities) => {
    const match = designing({}, faces);
    const events = [...match.act(0, { ...NAMING, ...changes }), ...match.act(0, taking(abilities))];
    events.push(...finishSetup(match));
    return [events.filter(({ audience }) => audience?.includes(1) ?? true), match.view(1), match.view(null)];
  };
  expect(seenWith([1, 1, 1], {}, [])).toEqual(
    seenWith([6, 6, 6], { name: 'Other', number: 3, military: 0 }, ['doubles-income']),
  );
});

const fallbackOf = (match, seat) => match.decisions(seat).find(({ required }) => required).fallback;

test('designed-statesman: what he has sketched is his fallback, if it is legal, and nobody else sees it', () => {
  const match = designing();
  const before = match.view(1);
  expect(match.act(0, { ...NAMING, type: 'sketch-statesman', name: ' ' })).toEqual([]);
  expect(fallbackOf(match, 0)).toEqual({ ...NAMING, name: 'Novus Homo' });
  match.act(0, { ...NAMING, type: 'sketch-statesman' });
  match.act(0, fallbackOf(match, 0));
  expect(match.view(0).own.design).toMatchObject({ name: 'Sertorius', number: 12, military: 4 });
  expect(fallbackOf(match, 0)).toEqual(taking());

  match.act(0, { ...taking(['lucky']), type: 'sketch-abilities' });
  match.act(0, { ...taking(['lucky', 'eunuch']), type: 'sketch-abilities' });
  const resumed = resumeMatch(republic, match.save());
  expect(resumed.view(0).own.sketch.abilities).toEqual([{ id: 'lucky' }, { id: 'eunuch' }]);
  expect(republic.standIn(seededDice(1)).choose(resumed.view(0), resumed.decisions(0))).toEqual(taking(['lucky']));
  expect(match.view(1)).toEqual(before);

  match.act(0, taking());
  expect(match.view(0).own).not.toHaveProperty('sketch');
  expect(match.view(0).own.design.abilities).toEqual([]);
});

test.each(SCENARIO_IDS)('designed-statesman: %s has a spare number for each of six players', (scenario) => {
  const spare = spareNumbers(scenario, 6);
  expect(new Set(spare).size).toBeGreaterThanOrEqual(6);
  expect(spare.flatMap((number) => statesmenNumbered(number, scenario))).toEqual([]);
});

const DESIGN = {
  ...{ name: 'Sertorius', number: 12, epoch: 'early', military: 4, oratory: 2, loyaltyRoll: 8, influenceRoll: 3 },
  abilities: [{ id: 'halves-losses' }, { id: 'extra-influence', amount: 1 }, { id: 'patrician' }],
};

/** The opening plays, with seats 0 and 1 holding the same design. */
const holding = (changes, given = {}) =>
  position({
    phase: 'setup',
    steps: [{ type: 'play-cards', stage: 'play', queue: [0, 1] }],
    ...given,
    edit({ factions }) {
      for (const seat of [0, 1]) factions[seat].design = { ...DESIGN, ...changes };
    },
  });

const play = (table) => table.answer('play-card', { card: 'designed' });

test('designed-statesman: he is played like any statesman, and is then known to all', () => {
  const table = play(holding());
  expect(table.senator('designed-0')).toMatchObject({
    ...{ seat: 0, number: 12, military: 4, oratory: 2, loyalty: 8, influence: 4, popularity: 0 },
  });
  expect(table.view(null).board.designs).toEqual([DESIGN, null, null]);
  expect(table.view(0).own.design).toBeNull();
});

test.each([
  ['his faction’s', 2, 'fabius'],
  ['an unaligned', 10, 'junius'],
])('designed-statesman: he takes over %s family of his number', (_, number, family) => {
  expect(play(holding({ number }, { forum: ['junius'] })).senator('designed-0')).toMatchObject({ family, seat: 0 });
});

test('designed-statesman: a rival’s family or statesman of his number keeps him out', () => {
  expect(() => play(holding({ number: 4 }))).toThrow('Another faction');
  expect(() => play(play(holding()))).toThrow('A statesman of his family');
});

test('designed-statesman: he waits for his epoch, except in Alternative History', () => {
  const options = { scenario: 'early-late' };
  expect(() => play(holding({ epoch: 'middle' }, { options }))).toThrow('epoch');
  for (const given of [{ options, board: { era: 'late' } }, { options: { scenario: 'alternative' } }]) {
    expect(play(holding({ epoch: 'middle' }, given)).senator('designed-0')).toBeDefined();
  }
});

test('designed-statesman: his number is his mortality chit', () => {
  const table = play(holding({}, { goOn: true, dice: [12] })).answer('play-card', { card: null });
  expect(table.told('died')).toMatchObject([{ senator: 'designed-0' }]);
});

test('designed-statesman: until played he cannot be traded or taken, and is outside the hand limit', () => {
  const hands = { 0: ['tribune', 'tribune', 'tribune', 'assassin', 'blackmail'], 2: ['influence-peddling'] };
  const trading = holding({}, { phase: 'revolution', steps: undefined, hands });
  expect(() => trading.act(0, 'offer-cards', { to: 1, cards: { designed: 1 } })).toThrow('designed');
  expect(trading.skipTo().state.factions[0]).toMatchObject({ hand: hands[0], design: DESIGN });

  const peddling = holding({}, { phase: 'revenue', steps: undefined, hands });
  expect(peddling.decision(2, 'peddle').fields[0].options).toEqual([{ value: 0 }]);
});
