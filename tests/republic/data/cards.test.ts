import { expect, test } from 'vitest';
import { CONCESSIONS } from '../../../src/games/republic/data/cards/concessions.ts';
import { DECKS } from '../../../src/games/republic/data/cards/decks.ts';
import { FAMILIES } from '../../../src/games/republic/data/cards/families.ts';
import * as ids from '../../../src/games/republic/data/cards/ids.ts';
import { INTRIGUE } from '../../../src/games/republic/data/cards/intrigue.ts';
import { LAWS } from '../../../src/games/republic/data/cards/laws.ts';
import { LEADERS } from '../../../src/games/republic/data/cards/leaders.ts';
import { OTHER_CARDS } from '../../../src/games/republic/data/cards/other.ts';
import { PROVINCES } from '../../../src/games/republic/data/cards/provinces.ts';
import { STATESMEN } from '../../../src/games/republic/data/cards/statesmen.ts';
import { SERIES, WARS } from '../../../src/games/republic/data/cards/wars.ts';
import { times } from '../../../src/kernel/lists.ts';

const KINDS = ['family', 'statesman', 'war', 'leader', 'concession', 'intrigue', 'law', 'other'];

test.each([
  ['early', [20, 5, 8, 4, 13, 14, 0, 0], 32],
  ['middle', [5, 8, 10, 1, 0, 16, 5, 1], 29],
  ['late', [5, 6, 13, 4, 0, 13, 5, 3], 25],
  ['noEra', [0, 0, 0, 0, 0, 0, 0, 1], 0],
])('the %s deck has the cards that the box does', (era, counts, factionCards) => {
  expect(KINDS.map((kind) => DECKS[era].filter((card) => card.kind === kind).length)).toEqual(counts);
  expect(DECKS[era].filter((card) => card.type === 'faction')).toHaveLength(factionCards);
});

test('every card is filed under an id that no other has', () => {
  const records = [FAMILIES, STATESMEN, WARS, SERIES, LEADERS, PROVINCES, CONCESSIONS, INTRIGUE, LAWS, OTHER_CARDS];
  const filed = records.flatMap((record) => Object.values(record).map(({ id }) => id));
  expect(filed.toSorted()).toEqual(Object.values(ids).flat().toSorted());
  expect(new Set(filed).size).toBe(filed.length);
});

test('the families are numbered 1 to 30, and a statesman’s code starts with his family', () => {
  expect(Object.values(FAMILIES).map(({ number }) => number)).toEqual(times(30, (index) => index + 1));
  for (const { id, code, family } of Object.values(STATESMEN)) {
    expect([code.toLowerCase(), Number.parseInt(code, 10)]).toEqual([id, family]);
  }
});

test('wars and series agree on their order', () => {
  for (const { id, series, order } of Object.values(WARS)) {
    expect(series && SERIES[series].wars.indexOf(id) + 1, id).toBe(order);
  }
});

test('provinces and the cards that create them agree', () => {
  const cards = [...Object.values(WARS), ...Object.values(OTHER_CARDS)];
  for (const { id, createdBy } of Object.values(PROVINCES)) {
    const creators = cards.filter(({ creates }) => creates?.includes(id)).map((card) => card.id);
    expect(creators.toSorted(), id).toEqual(createdBy.toSorted());
  }
});

test('a field that a row leaves out has its usual value', () => {
  expect(WARS.social).toMatchObject({ series: null, fleetSupport: 0, fleetStrength: 0, drought: false, attacks: [] });
  expect(WARS['punic-1']).toMatchObject({ series: 'punic', fleetSupport: 5, fleetStrength: 10 });
});

test('no match can change a card', () => {
  expect(() => WARS['punic-1'].standoff.push(3)).toThrow(TypeError);
  expect(() => DECKS.early.pop()).toThrow(TypeError);
});
