import { onTestFinished, vi } from 'vitest';
import { games } from '../../../src/games/registry.ts';
import { openRequest } from '../../../src/protocol/requests.ts';
import { openSqlite } from '../../../src/store/sqlite/open.ts';
import { Unavailable } from '../../../src/store/store.ts';
import { join, start } from '../../../src/tables/commands/lobby.ts';
import { Tables } from '../../../src/tables/runtime/tables.ts';

export const DAY_MS = 24 * 60 * 60_000;

/** Servers in this process, on one store and a clock that the test winds. If it is `shared`, every notice is missed. */
export async function fleet({ shared = true, ...config } = {}) {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval', 'Date'] });
  const store = await openSqlite(':memory:');
  const [servers, reported] = [[], []];
  onTestFinished(async () => {
    for (const server of servers) await server.close();
    await store.close();
    vi.useRealTimers();
  });

  async function boot() {
    const link = { down: false };
    const reach =
      (call) =>
      async (...args) => {
        if (link.down) throw new Unavailable('it is down');
        return call(...args);
      };
    const calls = Object.entries(store).filter(([, call]) => typeof call === 'function');
    const own = { ...Object.fromEntries(calls.map(([name, call]) => [name, reach(call)])), shared, follow() {} };
    const report = (error) => error instanceof Unavailable || reported.push(error.message);
    const tables = new Tables({ store: own, thinkers: {}, botPauseMs: 900, report, ...config }, games);
    servers.push(tables);
    await tables.resume();
    return Object.assign(tables, { link, store: own });
  }

  /** In steps, so that what each timer sets off reaches the disk before the next rings. */
  async function pass(ms) {
    for (let left = ms; left > 0; left -= 250) {
      await vi.advanceTimersByTimeAsync(Math.min(left, 250));
      for (let turn = 0; turn < 6; turn++) await new Promise(setImmediate);
    }
  }

  /** Moves the clock on, as if the servers had found nothing to do meanwhile. */
  async function skip(ms) {
    vi.setSystemTime(Date.now() + ms);
    await store.recordUptime(Date.now(), Number.MAX_SAFE_INTEGER);
  }

  return { store, reported, boot, pass, skip };
}

/** Livia and Titus at Kill Caesar. */
export async function seated(server, settings = {}, { started = true } = {}) {
  const { table: id, token } = await server.open(
    openRequest.parse({ game: 'caesar', seats: 2, name: 'Livia', ...settings }),
  );
  const table = await server.get(id);
  const tokens = [token, (await table.change((draft) => join(draft, 'Titus'))).token];
  if (started) await table.change((draft) => start(draft, { bot: 'steady' }));
  const pick = (seat, step, at = table) => {
    const decision = table.stateFor(tokens[seat]).decisions[0].id;
    return at.act(tokens[seat], { key: decision, decision, action: { type: 'pick', step } });
  };
  return { id, table, tokens, pick };
}

export function watched(table) {
  const watcher = { token: null, show: vi.fn(), dismiss: vi.fn() };
  table.watch(watcher);
  return watcher;
}
