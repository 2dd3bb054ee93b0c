import { expect, test } from 'vitest';
import { range } from '../../src/kernel/lists.ts';
import { newFile, query, usePostgres } from '../store/databases.ts';
import { ides, idesMeanwhile } from '../support/cli.ts';
import { mockService } from '../tables/alerts/mock-service.ts';
import { chatter, served } from './processes.ts';

const postgres = usePostgres();
const eventually = (read) => expect.poll(read, { timeout: 30_000, interval: 100 });

/** They start at once, on an empty database. */
async function twoServers(...flags) {
  const url = await postgres.newDatabase();
  const [one, two] = await Promise.all([served(url, ...flags), served(url, ...flags)]);
  return { url, one, two };
}

async function watching(server, table, seat) {
  const watcher = await server.socket(table.path);
  watcher.send({ type: 'hello', token: table.tokens[seat] });
  await watcher.heard();
  return watcher;
}

/** Who chose each action, and for which seat, straight from the database. */
async function actedAt(url, { table }) {
  const rows = await query(url, `select entry from log where table_id = '${table}' order by sequence`);
  const entries = rows.map(({ entry }) => JSON.parse(entry));
  return entries.flatMap(({ type, by, seat }) => (type === 'acted' ? `${by} ${seat}` : []));
}

test('players on two servers see each other, and racing actions, deadlines, bots and alerts count once', async () => {
  const service = await mockService();
  const { url, one, two } = await twoServers('--alert-hosts', service.origin);

  const timed = await one.game(['Livia', 'Titus'], { seats: 4 });
  const clocks = [await watching(one, timed, 0), await watching(two, timed, 1)];
  await timed.post('timer', { timer: 5 }, 0);

  const table = await one.lobby(['Livia', 'Titus'], { unhurried: true });
  const [livia, titus] = [await watching(one, table, 0), await watching(two, table, 1)];
  await table.post('alerts', { kind: 'webhook', url: `${service.origin}/titus` }, 1);
  await table.post('start', {}, 0);
  await eventually(() => service.received.length).toBe(1);

  const act = (server, seat, key, decision) =>
    server.post(`${table.path}/actions`, { key, decision, action: { type: 'pick', step: 0 } }, table.tokens[seat]);
  const { id } = (await table.state(0)).decisions[0];
  const resent = await Promise.all(range(8).map((index) => act(index % 2 ? one : two, 0, 'once', id)));
  expect(new Set(resent.map(({ status, body }) => `${status} ${body.version}`)).size).toBe(1);
  const last = (await table.state(1)).decisions[0].id;
  const rivals = await Promise.all(range(8).map((index) => act(index % 2 ? one : two, 1, `${index}`, last)));
  expect(rivals.map(({ status }) => status).sort()).toEqual([200, ...Array(7).fill(409)]);
  expect(await actedAt(url, table)).toEqual(['player 0', 'player 1']);

  const text = 'Et tu? 🗡️';
  titus.send({ type: 'say', key: 'k', text, to: null });
  await eventually(() => livia.log.at(-1)).toMatchObject({ text });
  for (const round of range(10)) {
    const { version } = (await table.post('messages', { key: `${round}`, text, to: null }, 0)).body;
    expect((await two.send('GET', table.path)).body.version).toBe(version);
  }
  await eventually(() => titus.state).toEqual(await table.state(1));
  expect((await two.send('GET', '/tables/%00')).status).toBe(404);

  // Not the round's number, as the first can end the game.
  await eventually(() => clocks.flatMap(({ state }) => state.view.lastPicks)).not.toContain(null);
  expect((await actedAt(url, timed)).slice(0, 4)).toEqual(['bot 2', 'bot 3', 'timer 0', 'timer 1']);
  // On a slow machine the next deadline may have passed too.
  const missed = clocks[1].log.filter(({ type }) => type === 'missed');
  expect(missed.filter(({ at }) => at < missed[0].at + 5000)).toHaveLength(1);
  expect(service.received).toHaveLength(1);
  expect([await one.stop(), await two.stop(), await titus.closed]).toEqual([[0, null], [0, null], 1012]);
  expect(one.printed + one.logged() + two.logged()).not.toMatch(new RegExp(`${postgres.password}|"level":[456]`));
});

test('when a server is killed, the other has all that it acknowledged, and takes over its deadline and its alert', async () => {
  const service = await mockService(null);
  const { url, one, two } = await twoServers('--alert-hosts', service.origin);
  const talk = await chatter([one, two]);
  const table = await one.game(['Livia', 'Titus']);
  await table.post('alerts', { kind: 'webhook', url: `${service.origin}/livia` }, 0);
  await Promise.all([service.next(), table.post('alerts/test', {}, 0), talk.goOn()]);
  await table.post('timer', { timer: 5 }, 0);
  await Promise.all([one.stop('SIGKILL'), talk.goOn()]);
  await talk.stop();
  expect(talk.statuses()).toEqual(new Set([200, 'no answer']));
  await talk.resend(two);
  await talk.expectKept(two);

  await eventually(async () => (await actedAt(url, table)).slice(0, 2)).toEqual(['timer 0', 'timer 1']);
  await eventually(() => service.received.length).toBe(2);
});

test('while the database is down both answer 503, and then go on with nothing lost', async () => {
  const { one, two } = await twoServers();
  const table = await one.game(['Livia', 'Titus']);
  const titus = await watching(two, table, 1);
  const talk = await chatter([one, two]);
  const health = () => Promise.all([one, two].map(async (server) => (await server.send('GET', '/health')).status));
  await talk.goOn();
  await postgres.crash();
  await talk.stop();
  try {
    expect(await health()).toEqual([503, 503]);
    const message = 'The server cannot reach its database. Try again in a moment.';
    expect(await two.send('GET', table.path)).toMatchObject({ status: 503, body: { message } });
    titus.send({ type: 'say', key: 'k', text: 'Ave', to: null });
    await eventually(() => titus.received.at(-1)).toEqual({ type: 'refused', key: 'k', status: 503, message });
    await eventually(one.logged).toContain('The database cannot be reached');
  } finally {
    await postgres.start();
  }
  await eventually(health).toEqual([200, 200]);
  await table.pick(0, 1);
  await eventually(() => titus.state.view.picked).toEqual([true, false]);
  await talk.resend(one);
  await talk.expectKept(two);
  await eventually(one.logged).toContain('The database is back.');
  expect(one.logged()).not.toContain(postgres.password);
});

test('a backup made during play is restored by a copy, and a server that starts then expires old tables', async () => {
  const [url, restored, file] = [await postgres.newDatabase(), await postgres.newDatabase(), newFile()];
  const first = await served(url);
  const lobby = await first.lobby(['Livia', 'Titus']);
  const talk = await chatter([first]);
  await talk.goOn();
  const before = talk.acknowledged();
  const backup = await idesMeanwhile('backup', file, '--database', url);
  await talk.stop();
  const copy = ides('copy', file, restored);
  expect(copy.stdout).toMatch(/^Copied 5 tables, \d+ log rows and 1 setting from /);
  expect(backup.stdout + copy.stdout).not.toContain(postgres.password);

  const watcher = await lobby.watch(1);
  await query(url, 'update tables set changed_at = changed_at - 2 * 86400000');
  const [second] = await Promise.all([served(restored), served(url, '--keep-unstarted', '1')]);
  await talk.expectKept(second, before);
  expect((await second.send('GET', '/server')).body).toEqual((await first.send('GET', '/server')).body);
  await watcher.closed;
  expect([watcher.received.at(-1).status, (await query(url, 'select id from tables')).length]).toEqual([404, 4]);
});
