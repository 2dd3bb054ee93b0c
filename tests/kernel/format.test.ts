import { expect, test } from 'vitest';
import { GAME_UPGRADES } from '../../src/games/upgrades.ts';
import { caesar, resumeMatch, startMatch } from '../../src/index.ts';
import { FORMAT, upgraded } from '../../src/kernel/format.ts';
import { readExport } from '../../src/protocol/export.ts';
import { readLog } from '../../src/tables/model/stored.ts';
import { frozenExport } from '../frozen/fixtures.ts';

const marking = (old) => ({ ...old, upgraded: true });
const EVERY_PART = { to: 2, options: marking, view: marking, action: marking, event: marking, checkpoint: marking };

test('a part goes through each later step in turn, and no earlier one', () => {
  const steps = [2, 3, 5].map((to) => ({ to, state: (old) => [...old, to] }));
  expect([1, 3, 5].map((from) => upgraded(steps, from, 'state', []))).toEqual([[2, 3, 5], [5], []]);
  expect(upgraded(steps, 1, 'view', [])).toEqual([]);
});

test('an old save is upgraded before it is checked, and one that only claims to be old is refused', () => {
  const { state, ...save } = startMatch(caesar, { seats: 2 }).save();
  const game = { ...caesar, upgrades: [{ to: 2, state: ({ places, ...old }) => ({ ...old, spaces: [...places] }) }] };
  const { spaces: _, ...rest } = state;
  const resumed = resumeMatch(game, { ...save, format: 1, state: { ...rest, places: [3, 2] } });
  expect(resumed.save()).toMatchObject({ format: FORMAT, state: { spaces: [3, 2] } });
  expect(() => resumeMatch(game, { ...save, format: 1, state })).toThrow('is not of format 1, as it claims');
});

test('each entry of a log is read by its own format', async () => {
  const old = { type: 'acted', action: {}, events: [{}], checkpoints: [{}] };
  const store = { log: async () => [{ entry: old }, { entry: { ...old, format: FORMAT } }] };
  const marked = { upgraded: true };
  expect((await readLog(store, { upgrades: [EVERY_PART] }, 'a', 0, 2)).map(({ entry }) => entry)).toEqual([
    { ...old, format: FORMAT, action: marked, events: [marked], checkpoints: [marked] },
    { ...old, format: FORMAT },
  ]);
});

test('every part of an old export is upgraded, and it can be saved and read again', ({ onTestFinished }) => {
  const own = GAME_UPGRADES.get('republic');
  GAME_UPGRADES.set('republic', [...own, EVERY_PART]);
  onTestFinished(() => void GAME_UPGRADES.set('republic', own));
  const file = readExport(frozenExport(1, 'republic'));
  const events = file.log.flatMap((item) => item.events ?? []);
  const parts = [file.options, file.view, ...events, ...Object.values(file.checkpoints).flat()];
  expect(new Set(parts.map((part) => part.upgraded))).toEqual(new Set([true]));
  expect(readExport(JSON.stringify(file))).toEqual(file);
});
