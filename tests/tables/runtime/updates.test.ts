import { expect, test } from 'vitest';
import { patched } from '../../../src/protocol/patch.ts';
import { hosted } from '../hosted.ts';

test('a patch leads from the last state sent to the present one, with the new log items', async () => {
  const table = await hosted();
  const [first, updates] = [table.state(1), table.watch(1)];
  await table.act(0, 'peek');
  const version = await table.act(0, 'step');
  expect(updates).toMatchObject([{ from: first.version, log: [{ version, at: Date.now(), type: 'events' }] }]);
  expect(patched(first, updates[0].patch)).toEqual(table.state(1));
});

test('a secret act is signalled to nobody, not even by the loss of an undo', async () => {
  const table = await hosted();
  await table.act(0, 'step');
  const watchers = [0, 1, null].map(table.watch);
  await table.act(1, 'scheme');
  expect(watchers.map((updates) => updates.length)).toEqual([0, 1, 0]);
});

test('a question raised and answered in secret leaves the wait as it was', async () => {
  const table = await hosted({ people: 3, timer: 60 });
  const { wait } = table.state();
  const watchers = [0, null].map(table.watch);
  await table.turnAfter(1000);
  await table.act(1, 'ask');
  await table.act(2, 'reply');
  expect(watchers).toEqual([[], []]);
  expect(table.state().wait).toEqual(wait);
});

test('checkpoints and events are kept as they stood, and checkpoints stay out of the log', async () => {
  const table = await hosted({ people: 1, seats: 3, pauseAfter: () => 0 });
  const version = await table.act(0, 'step');
  await table.turnAfter(1);
  await table.restart();
  expect(await Promise.all([0, 1, 2].map((later) => table.checkpoint(version + later, 0)))).toEqual(
    [0, 1, 2].map((marks) => ({ marks })),
  );
  const log = await table.log();
  expect(log.map(({ events }) => events[0].board.marks)).toEqual([1, 2, 3]);
  expect(Object.keys(log[0])).toEqual(['version', 'at', 'type', 'events']);
  await expect(table.checkpoint(version, 1)).rejects.toThrow('has no checkpoint 1');
  await expect(table.checkpoint(0, 0)).rejects.toThrow('has no checkpoint 0');
});

test('watchers who last heard at different versions each get a patch to their own state', async () => {
  const table = await hosted();
  await table.act(0, 'step');
  const watch = (seat) => ({ seat, first: table.state(seat), updates: table.watch(seat) });
  const early = [watch(0), watch(null)];
  await table.act(1, 'scheme');
  const late = [watch(0), watch(null)];
  await table.act(1, 'step');
  for (const { seat, first, updates } of [...early, ...late]) {
    expect(updates.map(({ from, patch }) => [from, patched(first, patch)])).toEqual([
      [first.version, table.state(seat)],
    ]);
  }
});

test('those who are told the same share one update', async () => {
  const table = await hosted({ people: 3 });
  const [actor, ...others] = [0, 2, null, null].map(table.watch);
  await table.act(0, 'step');
  expect(others.map(([update]) => update === others[0][0])).toEqual([true, true, true]);
  expect(actor[0]).not.toEqual(others[0][0]);
});
