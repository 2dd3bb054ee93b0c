import { expect, test } from 'vitest';
import { cardOf, DECKS } from '../../../../src/games/republic/data/cards/decks.ts';
import { brokenInvariant } from '../../../../src/games/republic/tools/invariants.ts';
import { scriptedDice } from '../../../../src/kernel/dice.ts';
import { countOf, range, remove } from '../../../../src/kernel/lists.ts';
import { dealt, finishSetup, stateOf } from './support.ts';

const LAWS = ['calpurnian-law', 'military-reforms', 'tradition-erodes'];
const EARLY = { era: 'early', families: 3, legions: 4, wars: ['punic-1'], laws: [] };
const MIDDLE = { era: 'middle', families: 4, legions: 6, wars: [], laws: [] };
const LATE = { era: 'late', families: 5, legions: 8, wars: [], laws: LAWS };

/** `cards` is the draw pile before any seat is dealt to, and `packet` the cards among which the era ends. */
const SCENARIOS = [
  { rules: '3.01.1, 3.01.3, 3.01.5', scenario: 'early', ...EARLY, cards: 70, packet: 13 },
  { rules: '3.02.1, 3.02.3', scenario: 'middle', ...MIDDLE, cards: 92, packet: 13 },
  { rules: '3.03.1, 3.03.3', scenario: 'late', ...LATE, cards: 96, packet: 11 },
  { rules: '3.04.1', scenario: 'early-middle', ...EARLY, cards: 116, packet: 13 },
  { rules: '3.04.1', scenario: 'middle-late', ...MIDDLE, cards: 135, packet: 11 },
  { rules: '3.04.1', scenario: 'early-late', ...EARLY, cards: 159, packet: 11 },
  { rules: '3.05.1', scenario: 'alternative', ...EARLY, cards: 159, packet: 13 },
];
const TABLES = SCENARIOS.flatMap((row) => [3, 4, 5, 6].map((seats) => ({ ...row, seats })));

const pileOf = ({ drawPile }) => drawPile.map(({ card }) => card);
const idsOf = (cards) => cards.map(({ id }) => id);
const ofKind = (era, ...kinds) => idsOf(DECKS[era].filter(({ kind }) => kinds.includes(kind)));

/** The cards of the game, wherever they were dealt, less those expected. Each of those must be there. */
function cardsBeyond(state, expected) {
  const { board, factions } = state;
  const cards = [...pileOf(state), ...factions.flatMap(({ hand }) => hand)];
  cards.push(...idsOf([...board.senators, ...board.wars, ...board.laws]));
  expect([...expected, 'era-ends'].filter((card) => !remove(cards, card))).toEqual([]);
  return cards;
}

function expectSixFrom(cards, source) {
  const left = [...source];
  expect(cards.filter((card) => remove(left, card))).toHaveLength(6);
  expect(cards).toHaveLength(6);
}

test.each(TABLES)('$rules: $scenario is laid out for $seats', (row) => {
  const { scenario, seats, era, families, legions, wars, laws, cards } = row;
  const match = dealt(scenario, seats);
  const state = stateOf(match);
  expect(state.board).toMatchObject({
    ...{ era, treasury: 100, unrest: 0, curia: [], discards: [], landBills: [], leaders: [], concessions: [] },
    reserve: { legions, veterans: [], fleets: 0 },
    pool: { legions: 25 - legions, fleets: 25 },
    wars: wars.map((id) => ({ id, status: 'inactive' })),
    laws: laws.map((id) => ({ id })),
  });
  expect(state.board.senators).toMatchObject(
    range(seats * families).map((at) => ({ seat: Math.floor(at / families), talents: 0 })),
  );
  expect(state.factions.map(({ hand, treasury }) => [hand.length, treasury])).toEqual(range(seats).map(() => [3, 0]));
  expect(state.drawPile).toHaveLength(cards - seats * (families + 3));

  const began = finishSetup(match).find(({ type }) => type === 'phase-began');
  expect(began).toMatchObject({ turn: 1, phase: 'mortality' });
  expect(brokenInvariant(stateOf(match))).toBeNull();
});

test.each(SCENARIOS)('$rules: in $scenario, Era Ends can be any of the last $packet cards', ({ scenario, packet }) => {
  const depths = range(100).map((seed) =>
    pileOf(stateOf(dealt(scenario, 4, { seed })))
      .reverse()
      .indexOf('era-ends'),
  );
  expect(new Set(depths)).toEqual(new Set(range(packet)));
});

test.each([0, 7])('3.01.2: %i players cannot be seated', (seats) => {
  expect(() => dealt('early', seats)).toThrow('1 to 6');
});

test.each([
  ['early', [20, 8, 4, 0, 5, 13, 14, 0]],
  ['middle', [5, 10, 1, 1, 8, 0, 16, 5]],
  ['late', [5, 13, 4, 3, 6, 0, 13, 5]],
])('3.01: the %s deck has its count of each kind of card', (era, counts) => {
  const kinds = ['family', 'war', 'leader', 'other', 'statesman', 'concession', 'intrigue', 'law'];
  expect(kinds.map((kind) => ofKind(era, kind).length)).toEqual(counts);
});

test('3.01.4: the Early game is its own deck, with six Middle cards in the bottom packet', () => {
  const state = stateOf(dealt('early', 4));
  expectSixFrom(cardsBeyond(state, idsOf(DECKS.early)), idsOf(DECKS.middle));
  expect(idsOf(DECKS.early)).toEqual(expect.arrayContaining(pileOf(state).slice(0, 33)));
});

test('3.02.2: the Middle game adds the Early families and concessions, six Early intrigues and six Late cards', () => {
  // These dice shuffle nothing, so the cards lent are the first of the Late deck, which are no intrigues.
  const state = stateOf(dealt('middle', 6, { dice: { roll: (sides) => sides } }));
  const extra = cardsBeyond(state, [...idsOf(DECKS.middle), ...ofKind('early', 'family', 'concession')]);
  const lent = extra.filter((card) => cardOf(card).kind !== 'intrigue');
  expectSixFrom(lent, idsOf(DECKS.late));
  expect(pileOf(state).slice(-13)).toEqual(expect.arrayContaining(lent));
  expectSixFrom(
    extra.filter((card) => !lent.includes(card)),
    ofKind('early', 'intrigue'),
  );
});

test('3.03.2: the Late game adds the earlier families, the concessions, Sulla, Marius and six intrigues', () => {
  const added = [...ofKind('early', 'family', 'concession'), ...ofKind('middle', 'family'), '1c', '27a', ...LAWS];
  const extra = cardsBeyond(stateOf(dealt('late', 3)), [...idsOf(DECKS.late), ...added]);
  expectSixFrom(extra, [...ofKind('early', 'intrigue'), ...ofKind('middle', 'intrigue')]);
});

test.each([
  ['early', 20],
  ['middle', 25],
  ['late', 30],
  ['early-late', 20],
  ['middle-late', 25],
  ['alternative', 30],
])('3.01.4: %s deals any of the families 1 to %i', (scenario, highest) => {
  const numbers = range(30).flatMap((seed) =>
    stateOf(dealt(scenario, 6, { seed })).board.senators.map((one) => one.number),
  );
  expect(new Set(numbers)).toEqual(new Set(range(highest).map((below) => below + 1)));
});

test.each([
  ['early-middle', { first: 33, middle: 53, late: 0 }],
  ['middle-late', { first: 50, middle: 0, late: 50 }],
  ['early-late', { first: 33, middle: 46, late: 50 }],
])('3.04.1: for five, the pile of %s is stacked as %j', (scenario, sizes) => {
  const { drawPile } = stateOf(dealt(scenario, 5));
  const sections = Object.entries(sizes).flatMap(([era, size]) => range(size).map(() => era));
  expect(drawPile.map(({ section }) => section ?? 'first')).toEqual(sections);
  for (const { card, section } of drawPile.slice(sizes.first, -13)) expect(idsOf(DECKS[section])).toContain(card);
});

test('3.01.4: hands are faction cards, and a Forum card that comes up is shown and shuffled back', () => {
  const match = dealt('early', 6);
  const state = stateOf(match);
  const heldOut = match.opening.filter(({ type }) => type === 'card-held-out');
  expect(heldOut.length).toBeGreaterThan(0);
  for (const { card, audience } of heldOut) {
    expect([cardOf(card).type, audience]).toEqual(['forum', undefined]);
    expect(pileOf(state)).toContain(card);
  }
  expect(
    countOf(
      state.factions.flatMap(({ hand }) => hand),
      (card) => cardOf(card).type === 'faction',
    ),
  ).toBe(18);
  expect(match.opening.filter(({ type }) => type === 'cards-seen')).toMatchObject(
    state.factions.map(({ hand }, seat) => ({ cards: hand, audience: [seat] })),
  );
});

test('3.01.6: one die over the dealt senators picks the Rome Consul, and harms nobody', () => {
  // The highest face shuffles nothing, and so deals the families 1 to 9.
  const faces = [];
  dealt('early', 3, { dice: { roll: (sides) => faces[faces.push(sides) - 1] } });
  expect(faces.pop()).toBe(9);
  const match = dealt('early', 3, { dice: scriptedDice([...faces, 7]) });
  const { senators } = stateOf(match).board;
  expect(senators).toHaveLength(9);
  expect(senators.filter(({ office, priorConsul }) => office || priorConsul)).toMatchObject([
    { id: 'fulvius', office: 'rome-consul', influence: 9, priorConsul: true },
  ]);
  expect(match.awaited).toEqual([2]);
});
