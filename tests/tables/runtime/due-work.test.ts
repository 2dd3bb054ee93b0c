import { expect, test, vi } from 'vitest';
import { Unavailable } from '../../../src/store/store.ts';
import { addChannel, testChannels } from '../../../src/tables/alerts/channels.ts';
import { OPENING_GRACE_MS } from '../../../src/tables/commands/wait.ts';
import { LEASE_MS } from '../../../src/tables/runtime/claims.ts';
import { POLL_MS } from '../../../src/tables/runtime/due-work.ts';
import { LOOK_OVER_MS, SWEEP_MS } from '../../../src/tables/runtime/loaded-tables.ts';
import { DAY_MS, fleet, seated, watched } from './fleet.ts';

/** The first that has not been played. The timer's picks are random, and may end the game in the round that it is in. */
async function roundIn(store, id) {
  const { round, outcome } = (await store.snapshot(id)).match.state;
  return outcome ? round + 1 : round;
}

/** Two servers with the table in memory. The first is sending an alert, which is answered only by `deliver`. */
async function sending() {
  const answers = [];
  const send = vi.fn(() => new Promise((resolve) => answers.push(resolve)));
  const servers = await fleet({ transport: { faultIn: () => null, send } });
  const [one, two] = [await servers.boot(), await servers.boot()];
  const { id, table } = await seated(one);
  await table.change((draft) => addChannel(draft, 0, { kind: 'webhook', url: 'https://hook.example/' }));
  await table.change((draft) => testChannels(draft, 0));
  await servers.pass(1);
  await two.get(id);
  return { ...servers, one, two, send, deliver: () => answers.shift()({ result: 'delivered' }) };
}

test('a table with only a far deadline leaves memory, is not loaded at a start, and is played when due', async () => {
  const { boot, pass, skip, store } = await fleet({ shared: false });
  const first = await boot();
  const { id } = await seated(first, { days: 1 });
  await pass(SWEEP_MS + LOOK_OVER_MS);
  expect(first.inMemory).toBe(0);
  await first.close();
  const second = await boot();
  expect(second.inMemory).toBe(0);

  await skip((await store.snapshot(id)).wait.deadline - Date.now() - 1);
  expect(await store.tablesDue()).toEqual([]);
  await pass(POLL_MS);
  expect(await roundIn(store, id)).toBe(2);
  await pass(LEASE_MS + LOOK_OVER_MS + POLL_MS);
  expect(second.inMemory).toBe(0);
});

test('a deadline that passed while the database was down is put off, and the outage is logged once', async () => {
  const { boot, pass, store, reported } = await fleet();
  const server = await boot();
  const { id } = await seated(server, { timer: 5 });
  server.link.down = true;
  await pass(OPENING_GRACE_MS + 20_000);
  server.link.down = false;
  await pass(POLL_MS + OPENING_GRACE_MS + 4999);
  expect(await roundIn(store, id)).toBe(1);
  await pass(1);
  expect([await roundIn(store, id), reported]).toEqual([2, ['The database cannot be reached: it is down.']]);
});

test('an alert that takes longer than a lease is sent once', async () => {
  const { pass, send, deliver, store } = await sending();
  await pass(2 * LEASE_MS);
  deliver();
  await pass(2 * LEASE_MS);
  expect([send.mock.calls.length, await store.tablesDue()]).toEqual([1, []]);
});

test('an alert that was delivered during an outage is not sent again by the server that is back first', async () => {
  const { one, two, pass, send, deliver } = await sending();
  one.link.down = two.link.down = true;
  deliver();
  await pass(2 * LEASE_MS);
  two.link.down = false;
  await pass(POLL_MS);
  one.link.down = false;
  await pass(3 * LEASE_MS);
  expect(send).toHaveBeenCalledTimes(1);
});

test('the work of a server that has gone silent is taken over when its lease ends, and of one that stops at once', async () => {
  const { one, two, boot, pass, send } = await sending();
  one.link.down = true;
  await pass(LEASE_MS - 250);
  expect(send).toHaveBeenCalledTimes(1);
  await pass(750);
  expect(send).toHaveBeenCalledTimes(2);
  await boot();
  await two.close();
  await pass(POLL_MS + 250);
  expect(send).toHaveBeenCalledTimes(3);
});

test('with every notice missed, a read is current, an answer is judged afresh, and watchers catch up', async () => {
  const { boot, pass } = await fleet();
  const [one, two] = [await boot(), await boot()];
  const { id, table, pick } = await seated(one);
  const elsewhere = await two.get(id);
  const { show } = watched(elsewhere);

  const version = await pick(0, 0);
  expect((await two.get(id)).version).toBe(version);
  await pick(1, 0);
  // A decision of the second round, which this server has not seen begin.
  await pick(0, 1, elsewhere);
  await one.get(id);
  await pick(1, 1);
  await pass(LOOK_OVER_MS);
  expect(elsewhere.stateFor(null)).toEqual(table.stateFor(null));
  const shown = show.mock.calls.flatMap(([update]) => update.log ?? []);
  expect(shown).toEqual((await table.logFor(null, version - 1)).items);
});

test('an action whose commit was never answered counts once when it is sent again', async () => {
  const { boot, store } = await fleet();
  const server = await boot();
  const { id, table, pick } = await seated(server);
  const before = table.version;
  vi.spyOn(server.store, 'commit').mockImplementationOnce(async (commit) => {
    await store.commit(commit);
    throw new Unavailable('the connection broke');
  });
  await expect(pick(0, 2)).rejects.toBeInstanceOf(Unavailable);
  expect([await pick(0, 2), table.version]).toEqual([before + 1, before + 1]);
  expect(await store.log(id, before, 9)).toHaveLength(1);
});

test('old tables expire by their own kind’s setting, and whoever watches one on any server is told', async () => {
  const { boot, pass, skip, store } = await fleet({ retention: { unstarted: 1, finished: 3 } });
  const one = await boot();
  const [lobby, over, playing] = [await seated(one, {}, { started: false }), await seated(one), await seated(one)];
  while (!over.table.stateFor(null).outcome) for (const seat of [0, 1]) await over.pick(seat, 2);
  const { dismiss } = watched(lobby.table);
  const keptAfter = async (ms) => {
    await skip(ms);
    await boot();
    await pass(1);
    const kept = await store.revisions([lobby.id, over.id, playing.id]);
    return [lobby, over, playing].map(({ id }) => kept.has(id));
  };

  expect(await keptAfter(DAY_MS - 1000)).toEqual([true, true, true]);
  expect(await keptAfter(2000)).toEqual([false, true, true]);
  // A change that comes too late must not bring the table back.
  await expect(lobby.table.say(lobby.tokens[0], { key: 'k', text: 'Anybody?', to: null })).rejects.toThrow('deleted');
  expect(dismiss.mock.calls).toEqual([[expect.objectContaining({ kind: 'unknown' })]]);
  expect(await keptAfter(900 * DAY_MS)).toEqual([false, false, true]);
  await expect(one.get(over.id)).rejects.toThrow('There is no table');
});
