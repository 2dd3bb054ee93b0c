import { expect, onTestFinished } from 'vitest';
import { range } from '../../src/kernel/lists.ts';
import { serve } from '../support/cli.ts';
import { clientOf } from '../support/client.ts';

/** `ides serve` in a process of its own, and a client for it, for the length of one test. */
export async function served(database, ...flags) {
  const server = await serve(['--port', '0', '--database', database, ...flags]);
  onTestFinished(() => server.stop());
  return { ...server, ...clientOf(server.url) };
}

/** Tables at which people talk as fast as the servers answer, each message to the next server, until `stop`. */
export async function chatter(servers) {
  const tables = await Promise.all(range(4).map(() => servers[0].game(['Livia', 'Titus'])));
  const sent = [];
  let talking = true;
  const send = (server, { table, key }) =>
    server.post(`${table.path}/messages`, { key, text: key, to: null }, table.tokens[0]);
  const talk = tables.map(async (table) => {
    for (let turn = 0; talking; turn++) {
      const message = { table, key: `message ${turn}` };
      sent.push(message);
      message.answer = await send(servers[turn % servers.length], message).catch(() => ({ status: 'no answer' }));
    }
  });
  const acknowledged = () => sent.filter(({ answer }) => answer?.status === 200);

  return {
    acknowledged,
    statuses: () => new Set(sent.flatMap(({ answer }) => answer?.status ?? [])),
    async goOn() {
      const before = acknowledged().length;
      await expect.poll(() => acknowledged().length, { timeout: 20_000 }).toBeGreaterThan(before + 20);
    },
    async stop() {
      talking = false;
      await Promise.all(talk);
    },
    /** The server has those messages at the versions acknowledged, and a log that ends where its table stands. */
    async expectKept(server, messages = acknowledged()) {
      for (const table of tables) {
        const items = await logOf(server, table);
        const own = messages.filter((message) => message.table === table);
        const versions = new Map(items.map(({ text, version }) => [text, version]));
        expect(own.map(({ key }) => versions.get(key))).toEqual(own.map(({ answer }) => answer.body.version));
        expect(versions.size).toBe(items.length);
        expect((await server.send('GET', table.path)).body.version).toBe(items.at(-1).version);
      }
    },
    /** Sends again whatever was not acknowledged. */
    async resend(server) {
      for (const message of sent.filter(({ answer }) => answer.status !== 200)) {
        message.answer = await send(server, message);
        expect(message.answer.status).toBe(200);
      }
    },
  };
}

async function logOf(server, { path }, after = 0) {
  const { items, next } = (await server.send('GET', `${path}/log?after=${after}`)).body;
  const messages = items.filter(({ type }) => type === 'message');
  return next === null ? messages : [...messages, ...(await logOf(server, { path }, next))];
}
