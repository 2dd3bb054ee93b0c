import { expect, test } from 'vitest';
import { position } from '../../position.ts';

/** Redistribution, with Fabius held by the Gauls. */
const held = (fabius, treasury, given = {}) =>
  position({
    phase: 'revenue',
    stage: 'redistribution',
    wars: ['gallic-1'],
    senators: { fabius: { place: 'captivity', captor: 'gallic-1', ...fabius } },
    treasuries: { 0: treasury },
    ...given,
  });

test.each([
  [3, 10],
  [5, 10],
  [8, 16],
])('1.10.71: at Influence %i the ransom is %i, from his purse and his faction’s', (influence, price) => {
  const table = held({ influence, talents: 6 }, 20).act(0, 'ransom', { captive: 'fabius', own: 4 });
  expect(table.senator('fabius')).toMatchObject({ place: 'rome', captor: null, talents: 2 });
  expect(table.state.factions[0].treasury).toBe(20 - (price - 4));
  expect(table.board.treasury).toBe(100);
});

test('1.10.71: a ransom is paid whole or not at all, and by his own faction', () => {
  expect(held({ talents: 6 }, 3).decision(0, 'ransom')).toBeUndefined();
  expect(held({ talents: 6 }, 4).decision(0, 'ransom')).toBeDefined();
  expect(held({ talents: 10 }, 0).decision(1, 'ransom')).toBeUndefined();
});

test('1.10.71: a ransomed rebel rejoins the revolt', () => {
  const table = held({ talents: 10 }, 0, { revolt: { primary: 'valerius', secondaries: ['fabius'] } });
  expect(table.act(0, 'ransom', { captive: 'fabius', own: 10 }).senator('fabius').place).toBe('army');
});
