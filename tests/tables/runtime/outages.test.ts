import { describe, expect, test, vi } from 'vitest';
import { DiskFull } from '../../../src/store/store.ts';
import { setPaused } from '../../../src/tables/commands/clock.ts';
import { RECONNECT_MS } from '../../../src/tables/commands/outage.ts';
import { OPENING_GRACE_MS } from '../../../src/tables/commands/wait.ts';
import { UPTIME_EVERY_MS } from '../../../src/tables/runtime/uptime.ts';
import { DAY_MS, fleet, seated, watched } from './fleet.ts';

const LEFT_MS = 20_000;

/** A first round with 20 seconds left. */
async function running(shared, left = LEFT_MS) {
  const servers = await fleet({ shared });
  const server = await servers.boot();
  const game = await seated(server, { timer: 30 });
  await servers.pass(OPENING_GRACE_MS + 30_000 - left);
  const { wait } = game.table.stateFor(null);
  /** Null once the timer has played. */
  const timeLeft = async () => {
    const stored = (await servers.store.snapshot(game.id)).wait;
    return stored?.id === wait.id ? stored.deadline - Date.now() : null;
  };
  return { ...servers, ...game, server, timeLeft };
}

const sleep = (ms) => vi.setSystemTime(Date.now() + ms);

describe.each([false, true])('with a database that is shared: %s', (shared) => {
  test('a server that wakes gives back the time that it slept, shows the new deadline, and then keeps it', async () => {
    const { pass, table, timeLeft } = await running(shared);
    const { show } = watched(table);
    sleep(DAY_MS);
    await pass(UPTIME_EVERY_MS);
    expect(await timeLeft()).toBe(LEFT_MS);
    expect(show.mock.lastCall[0].patch).toContainEqual(expect.objectContaining({ value: Date.now() + LEFT_MS }));
    await pass(LEFT_MS);
    expect(await timeLeft()).toBeNull();
  });

  test('a pick that comes before any timer has rung is in time, and the next round has its usual time', async () => {
    const { pass, pick, table, timeLeft } = await running(shared);
    sleep(DAY_MS);
    await pick(0, 0);
    expect(await timeLeft()).toBe(LEFT_MS);
    await pick(1, 0);
    await pass(5000);
    expect(table.stateFor(null)).toMatchObject({ view: { round: 2 }, wait: { deadline: Date.now() + 25_000 } });
  });

  test('a disk with room for an uptime record, but not for a move, is an outage', async () => {
    const { pass, pick, server, store, timeLeft } = await running(shared);
    const full = new DiskFull('the disk is full');
    const commit = vi.spyOn(server.store, 'commit').mockRejectedValue(full);
    const recordUptime = vi.spyOn(server.store, 'recordUptime');
    recordUptime.mockImplementation((now, gap, room) =>
      room > 0 ? Promise.reject(full) : store.recordUptime(now, gap, room),
    );
    await expect(pick(0, 0)).rejects.toBe(full);
    await pass(3 * LEFT_MS);
    commit.mockRestore();
    recordUptime.mockRestore();
    await pass(UPTIME_EVERY_MS);
    expect(await timeLeft()).toBe(LEFT_MS);
  });

  test('whoever had a second left has time to reconnect', async () => {
    const { pass, timeLeft } = await running(shared, 1000);
    sleep(DAY_MS);
    await pass(UPTIME_EVERY_MS);
    expect(await timeLeft()).toBe(RECONNECT_MS);
  });

  test('an outage in a pause is not given back twice', async () => {
    const { pass, table, timeLeft } = await running(shared);
    await table.change((draft) => setPaused(draft, true));
    sleep(DAY_MS);
    await pass(UPTIME_EVERY_MS);
    await table.change((draft) => setPaused(draft, false));
    await pass(UPTIME_EVERY_MS);
    expect(await timeLeft()).toBe(LEFT_MS - UPTIME_EVERY_MS);
  });
});

test('it is no outage while another server can serve', async () => {
  const { boot, pass, server, timeLeft } = await running(true);
  await boot();
  server.link.down = true;
  await pass(LEFT_MS / 2);
  server.link.down = false;
  await pass(2 * UPTIME_EVERY_MS);
  expect(await timeLeft()).toBe(LEFT_MS / 2 - 2 * UPTIME_EVERY_MS);
});

test('an outage of two servers is given back once', async () => {
  const { boot, pass, id, server, timeLeft } = await running(true);
  const other = await boot();
  await other.get(id);
  server.link.down = other.link.down = true;
  await pass(3 * LEFT_MS);
  server.link.down = other.link.down = false;
  await pass(3 * UPTIME_EVERY_MS);
  expect(await timeLeft()).toBe(LEFT_MS - 2 * UPTIME_EVERY_MS);
});
