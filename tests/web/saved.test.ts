import { expect, test } from 'vitest';
import { games } from '../../src/games/registry.ts';
import { GAME_UPGRADES } from '../../src/games/upgrades.ts';
import { FORMAT } from '../../src/kernel/format.ts';

test('a page that opens an export knows the present format of every game', () => {
  expect([...GAME_UPGRADES]).toEqual(games.map(({ id, upgrades = [] }) => [id, upgrades]));
  expect(games.map(({ format }) => format)).toEqual(games.map(() => FORMAT));
});
