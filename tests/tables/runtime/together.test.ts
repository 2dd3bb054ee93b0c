import { expect, test, vi } from 'vitest';
import { times } from '../../../src/kernel/lists.ts';
import { patched } from '../../../src/protocol/patch.ts';
import { Conflict, Unavailable } from '../../../src/store/store.ts';
import { setPaused } from '../../../src/tables/commands/clock.ts';
import { MOST_TOGETHER } from '../../../src/tables/runtime/work-queue.ts';
import { hosted } from '../hosted.ts';

async function watched() {
  const table = await hosted({ people: 3 });
  const revision = await table.change(({ committed }) => committed.revision);
  return { table, revision, first: table.state(0), updates: table.watch(0), commit: vi.spyOn(table.store, 'commit') };
}

const schemes = (table) => times(3, (seat) => table.state(seat).view.schemes);
const answers = async (actions) =>
  (await Promise.allSettled(actions)).map(({ value, reason }) => value ?? reason.message);

test('actions that arrive together share one commit and one update, and each has its own version', async () => {
  const { table, revision, first, updates, commit } = await watched();
  const versions = await Promise.all([table.act(0, 'step'), table.act(1, 'scheme'), table.act(2, 'scheme')]);
  expect(versions).toEqual([1, 2, 3].map((later) => first.version + later));
  expect(commit.mock.calls).toMatchObject([
    [{ revision: revision + 1, rows: versions.map((sequence) => ({ sequence })) }],
  ]);
  expect(updates.map(({ patch }) => patched(first, patch))).toEqual([table.state(0)]);
  await table.restart();
  expect(schemes(table)).toEqual([0, 1, 1]);
});

test('a repeat among them counts once, whether its first sending is beside it or stored', async () => {
  const { table, first } = await watched();
  const scheme = (seat, key) => table.act(seat, 'scheme', { key });
  const next = first.version + 1;
  expect(await Promise.all([scheme(0, 'a'), scheme(0, 'a'), scheme(1, 'a')])).toEqual([next, next, next + 1]);
  expect(await Promise.all([scheme(2, 'a'), scheme(1, 'a')])).toEqual([next + 2, next + 1]);
  expect(schemes(table)).toEqual([1, 1, 1]);
});

test.each([
  ['is stale', 'step', { decision: 'step-9' }, /moved on/],
  ['breaks the rules', 'crash', {}, /broken/],
])('one that %s fails alone', async (_, type, more, fault) => {
  const { table, first } = await watched();
  expect(await answers([table.act(1, 'scheme'), table.act(0, type, more), table.act(2, 'scheme')])).toEqual([
    first.version + 1,
    expect.stringMatching(fault),
    first.version + 2,
  ]);
});

test('none is answered or shown if their commit fails', async () => {
  const { table, first, updates, commit } = await watched();
  commit.mockRejectedValueOnce(new Unavailable('away'));
  expect(await answers([table.act(0, 'step'), table.act(1, 'scheme')])).toEqual(['away', 'away']);
  expect([table.state(0), updates]).toEqual([first, []]);
});

test('they are tried again if their commit comes too late', async () => {
  const { table, commit } = await watched();
  commit.mockRejectedValueOnce(new Conflict());
  await Promise.all([table.act(0, 'scheme'), table.act(1, 'scheme')]);
  expect(schemes(table)).toEqual([1, 1, 0]);
});

test('no action overtakes another change', async () => {
  const { table, first } = await watched();
  const pause = () => table.change((draft) => setPaused(draft, true)).then(() => 'paused');
  expect(await answers([table.act(0, 'scheme'), pause(), table.act(1, 'scheme')])).toEqual([
    first.version + 1,
    'paused',
    expect.stringMatching(/is paused/),
  ]);
});

test('a burst is split, so that other tables get a turn', async () => {
  const { table, commit } = await watched();
  await Promise.all(times(MOST_TOGETHER + 2, () => table.act(0, 'scheme')));
  expect(commit.mock.calls.map(([{ rows }]) => rows.length)).toEqual([MOST_TOGETHER, 2]);
});
