import { expect, test } from 'vitest';
import { games } from '../../src/games/registry.ts';
import { GAME_FORMATS } from '../../src/protocol/export.ts';

test('a page that opens an export knows the present format of every game', () => {
  expect([...GAME_FORMATS]).toEqual(games.map(({ id, format }) => [id, format]));
});
