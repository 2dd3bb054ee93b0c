import { onTestFinished, vi } from 'vitest';
import { openRequest } from '../../../src/protocol/requests.ts';
import { openSqlite } from '../../../src/store/sqlite/open.ts';
import { readAllowList } from '../../../src/tables/alerts/allow-list.ts';
import { addChannel } from '../../../src/tables/alerts/channels.ts';
import { createTransport, vapidKeysIn } from '../../../src/tables/alerts/transport.ts';
import { join, start } from '../../../src/tables/commands/lobby.ts';
import { Tables } from '../../../src/tables/runtime/tables.ts';
import { serveThroughJumps, spareTurns } from '../../support/serving.ts';
import { toyGame } from '../toy.ts';
import { mockService } from './mock-service.ts';

export const DAY_MS = 24 * 60 * 60_000;

/**
 * Livia, Titus and Cato at a started toy game, on a clock that the test winds. Those in `hooked` then get a webhook at
 * a mock service, which gives these `answers`. It is Livia's turn.
 */
export async function alerted({ clock = { unhurried: true }, hooked = [1], answers = [], rules = {} } = {}) {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'], now: 1.8e12 });
  const service = await mockService(...answers);
  const store = await openSqlite(':memory:');
  const wasUp = serveThroughJumps(store);
  const vapid = await vapidKeysIn(store);
  const reported = [];
  const sending = [];
  function boot(hosts = [service.origin]) {
    const transport = createTransport({ allowed: readAllowList(hosts), vapid, origin: () => 'https://ides.example' });
    const send = (...args) => sending[sending.push(transport.send(...args)) - 1];
    const config = {
      store,
      thinkers: {},
      botPauseMs: 0,
      transport: { ...transport, send },
      report: (error) => reported.push(error),
    };
    return new Tables(config, [toyGame(rules)]);
  }
  let tables = boot();
  onTestFinished(async () => {
    await tables.close();
    await store.close();
    vi.useRealTimers();
  });

  const { table: id, token } = await tables.open(openRequest.parse({ game: 'toy', seats: 3, name: 'Livia', ...clock }));
  let table = await tables.get(id);
  const change = async (command) => {
    table = await tables.get(id);
    return table.change(command);
  };
  const tokens = [token];
  for (const name of ['Titus', 'Cato']) tokens.push((await change((draft) => join(draft, name))).token);
  await change((draft) => start(draft, { bot: 'steady' }));
  const hook = (seat) =>
    change((draft) => addChannel(draft, seat, { kind: 'webhook', url: `${service.origin}/secret/${seat}` }));
  for (const seat of hooked) await hook(seat);

  async function settle() {
    do {
      await Promise.all(sending.splice(0));
      await spareTurns();
      await change(() => {});
      await vi.advanceTimersByTimeAsync(0);
    } while (sending.length > 0);
  }

  let keys = 0;
  const state = (seat) => table.stateFor(tokens[seat] ?? null);
  return {
    id,
    service,
    store,
    reported,
    tokens,
    state,
    change,
    hook,
    boot,
    log: (seat) => table.logFor(tokens[seat] ?? null, 0),
    act(seat, type) {
      const decision = state(seat).decisions.find((open) => open.type === type).id;
      return table.act(tokens[seat], { key: `${keys++}`, decision, action: { type } });
    },
    /** The updates after the first state. */
    watch(seat) {
      const updates = [];
      table.watch({
        token: tokens[seat] ?? null,
        show: (update) => update.patch && updates.push(update),
        dismiss() {},
      });
      return updates;
    },
    /** Lets time pass and deliveries end. Resolves to the seat of every request that the service has had. */
    async calledAfter(ms = 0) {
      let arrived = false;
      setTimeout(() => {
        arrived = true;
      }, ms);
      // Timer by timer, or the clock would outrun a real request and end it as too slow.
      while (!arrived) {
        await vi.advanceTimersToNextTimerAsync();
        if (sending.length > 0) await settle();
      }
      await settle();
      return service.received.map(({ path }) => Number(path.at(-1)));
    },
    /** Only `resume` loads the table, as at a real start. */
    async restart(hosts) {
      await wasUp();
      await tables.close();
      tables = boot(hosts);
      await tables.resume();
    },
  };
}
