import { existsSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, onTestFinished, test } from 'vitest';
import { range } from '../../src/kernel/lists.ts';
import { damage } from '../store/databases.ts';
import { ides, scratchFolder, serve } from '../support/cli.ts';
import { clientOf } from '../support/client.ts';

let folder;
let database;

beforeEach(() => {
  folder = scratchFolder();
  database = join(folder.path, 'ides.sqlite');
});

afterEach(() => folder.remove());

async function served(args, env) {
  const server = await serve(args, env);
  onTestFinished(() => server.stop());
  return server;
}

test('it listens on loopback, keeps its file in the data folder, and says both', async () => {
  const { url, printed } = await served(['--port', '0'], { HOME: folder.path, XDG_DATA_HOME: '' });
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:/);
  const [, file] = /kept in (.*)/.exec(printed);
  expect([file.startsWith(folder.path), existsSync(file)]).toEqual([true, true]);
  expect((await clientOf(url).send('GET', '/server')).body).toEqual({
    networkOrigin: null,
    publicUrl: null,
    passwordNeeded: false,
    pushKey: expect.any(String),
  });
});

test('every page’s address gets the app, with no header that insists on HTTPS', async () => {
  const { url } = await served(['--port', '0', '--database', database]);
  const page = await fetch(`${url}/t/anything`);
  expect(await page.text()).toContain('<div id="root">');
  expect(page.headers.get('content-security-policy')).not.toContain('upgrade-insecure-requests');
  expect(page.headers.has('strict-transport-security')).toBe(false);
  expect((await fetch(`${url}/assets/gone.js`)).status).toBe(404);
});

test('a port in use gets one sentence', async () => {
  const { port } = await served(['--port', '0', '--database', database]);
  expect(ides('serve', '--port', port, '--database', `${database}.other`)).toEqual({
    status: 1,
    stdout: '',
    stderr: `Port ${port} is already in use, so choose another with --port.\n`,
  });
});

test('a second server on a file is told of the first, by any path and on any port, until that is killed', async () => {
  const [link, linkedFolder] = [join(folder.path, 'link'), join(folder.path, 'here')];
  symlinkSync('ides.sqlite', link);
  symlinkSync('.', linkedFolder);
  const first = await served(['--port', '0', '--database', link]);
  for (const [path, port] of [
    [database, first.port],
    [join(linkedFolder, 'link'), '0'],
  ]) {
    const { status, stderr } = ides('serve', '--port', port, '--database', path);
    expect([status, stderr.replace(/process \d+/, 'process N')]).toEqual([
      1,
      `Cannot use the database ${path}: ides serve (process N, at ${first.url}) is using it. ` +
        'Stop that first, or name another file with --database.\n',
    ]);
  }
  await first.stop('SIGKILL');
  await (await served(['--port', '0', '--database', database])).stop();
  expect(readdirSync(folder.path)).toEqual(['here', 'ides.sqlite', 'link']);
});

test('a database that cannot be written gets one sentence', () => {
  writeFileSync(database, '');
  for (const path of [folder.path, join(database, 'below', 'a-file.sqlite')]) {
    const { status, stderr } = ides('serve', '--port', '0', '--database', path);
    expect([status, stderr]).toEqual([1, expect.stringMatching(/^Cannot use the database [^\n]+\.\n$/)]);
  }
});

test('a database too damaged to start on gets one sentence, and is not left locked', async () => {
  await (await served(['--port', '0', '--database', database])).stop();
  damage(database, 'settings');
  const stderr = `Cannot use the database ${database}: the file is damaged.\n`;
  expect(ides('serve', '--port', '0', '--database', database)).toEqual({ status: 1, stdout: '', stderr });
  expect(readdirSync(folder.path)).toEqual(['ides.sqlite']);
});

test('SIGTERM stops it cleanly with a socket open', async () => {
  const server = await serve(['--port', '0', '--database', database]);
  const client = clientOf(server.url);
  const socket = await client.socket((await client.game(['Livia', 'Titus'], { timer: 60 })).path);
  socket.send({ type: 'hello' });
  expect(await server.stop()).toEqual([0, null]);
});

test('kill -9 in the middle of a rush of picks loses none that was acknowledged', async () => {
  const first = await serve(['--port', '0', '--database', database]);
  const client = clientOf(first.url);
  const tables = await Promise.all(range(8).map(() => client.game(range(23).map((seat) => `Senator ${seat}`))));
  const acknowledged = [];
  let killed;
  const rush = tables.map(async (table) => {
    for (const seat of range(22)) {
      const { body } = await table.pick(seat, seat % 3, 'key');
      acknowledged.push({ table, seat, version: body.version });
      if (acknowledged.length === 80) killed = first.stop('SIGKILL');
    }
  });
  expect((await Promise.allSettled(rush)).map(({ status }) => status)).toContain('rejected');
  await killed;

  await served(['--port', first.port, '--database', database]);
  for (const { table, seat, version } of acknowledged) {
    expect((await table.state(seat)).view.pick).toBe(seat % 3);
    expect((await table.pick(seat, (seat + 1) % 3, 'key')).body).toEqual({ version });
  }
});
