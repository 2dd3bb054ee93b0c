import { describe, expect, test } from 'vitest';
import { gameNamed, games } from '../../src/games/registry.ts';
import { createBot, playOut, republic, resumeMatch } from '../../src/index.ts';
import { FORMAT } from '../../src/kernel/format.ts';
import { times } from '../../src/kernel/lists.ts';
import { frozenFormats, frozenSaves } from './fixtures.ts';
import { freezePresent } from './make.ts';
import { traitsOf, WANTED } from './pauses.ts';

describe.each(frozenFormats())('a save of format %i', (format) => {
  test.each(Object.entries(frozenSaves(format)))('plays to the end: %s', (name, save) => {
    const game = gameNamed(save.game);
    const match = resumeMatch(game, save, { seed: name });
    const bots = times(match.seats, (seat) => createBot(game, 'random', { seed: seat }));
    expect(playOut(match, bots) === 0).toBe(save.state.outcome !== null);
    expect(resumeMatch(game, match.save()).outcome).toEqual({ ending: expect.any(String), winners: expect.any(Array) });
  });
});

test('every game, and every pause of the Republic, has a save in the present format (npm run freeze -- --add)', () => {
  const saves = Object.values(frozenSaves(FORMAT));
  const formats = (pairs) => [...new Set(pairs.map((pair) => pair.join(' ')))].sort();
  expect(formats(saves.map(({ game, format }) => [game, format]))).toEqual(
    formats(games.map(({ id, format }) => [id, format])),
  );
  const shown = saves.filter(({ game }) => game === republic.id).flatMap(({ state }) => traitsOf(state));
  expect(WANTED.filter((trait) => !shown.includes(trait))).toEqual([]);
});

test('a format is not frozen a second time by mistake', async () => {
  await expect(freezePresent({})).rejects.toThrow('is frozen already');
});
