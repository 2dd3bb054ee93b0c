import { setImmediate } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { expect, test, vi } from 'vitest';
import { frozen } from '../../../src/kernel/json.ts';
import { setPaused, setTimer } from '../../../src/tables/commands/clock.ts';
import { setAway } from '../../../src/tables/commands/handover.ts';
import { voteOnHost } from '../../../src/tables/commands/host-role.ts';
import { undo } from '../../../src/tables/commands/undo.ts';
import { hosted } from '../hosted.ts';

async function playTo(table, turn) {
  for (let next = table.state().view.turn; next < turn; next++) await table.act(next % 2, 'step');
}

/** Every call that the work makes on the store, with the bytes that pass either way. A number counts as one byte. */
async function storeWork(store, work) {
  const spies = ['commit', 'snapshot', 'log', 'sequenceOfKey'].map((name) => [name, vi.spyOn(store, name)]);
  const sent = await work();
  const size = (value) => JSON.stringify(value).replace(/"key":"[^"]*"|\d+/g, '0').length;
  const calls = spies.flatMap(([name, { mock }]) =>
    mock.calls.map(([first], index) => {
      const passed = name === 'commit' ? first : mock.settledResults[index].value;
      return [name, size(passed)];
    }),
  );
  vi.restoreAllMocks();
  return { calls, sent: size(sent) };
}

test('an action, a reconnect and a restart do the same work in a game ten times as long', async () => {
  const table = await hosted();
  async function workAt(turn) {
    await playTo(table, turn);
    const action = await storeWork(table.store, async () => {
      const updates = table.watch(1);
      await table.act(0, 'step');
      return updates;
    });
    const reconnect = await storeWork(table.store, async () => {
      const state = table.state(1);
      return [state, await table.log(1, state.version - 3)];
    });
    const restart = await storeWork(table.store, () => table.restart().then(table.state));
    return { action, reconnect, restart };
  }
  const short = await workAt(20);
  expect(short.action.calls.map(([name]) => name)).toEqual(['commit']);
  expect(await workAt(200)).toEqual(short);
});

test('a table in memory keeps nothing of its past', async () => {
  const table = await hosted();
  await playTo(table, 1);
  const past = await table.change(({ committed }) => new WeakRef(committed));
  await playTo(table, 5);
  await setImmediate();
  setFlagsFromString('--expose-gc');
  runInNewContext('gc')();
  expect(past.deref()).toBeUndefined();
});

test('a draft edits nothing that it shares with the committed table', async () => {
  const table = await hosted({ people: 3, timer: 60 });
  const commands = [
    () => table.act(0, 'step'),
    () => table.change((draft) => setTimer(draft, { timer: 30, days: null, unhurried: false })),
    () => table.change((draft) => setPaused(draft, true)),
    () => table.change((draft) => setPaused(draft, false)),
    () => table.change((draft) => undo(draft, 0, table.state(0).undo)),
    () => table.change((draft) => voteOnHost(draft, 1, 2)),
    () => table.change((draft) => voteOnHost(draft, 1, null)),
    () => table.change((draft) => setAway(draft, 0, true)),
    () => table.turnAfter(31_000),
  ];
  for (const command of commands) {
    const { version } = await table.change(({ committed }) => frozen(committed));
    await command();
    expect(table.state().version).toBeGreaterThan(version);
  }
  expect(table.reported).toEqual([]);
});
