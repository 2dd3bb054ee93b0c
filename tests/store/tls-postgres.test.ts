import { execFileSync, spawnSync } from 'node:child_process';
import { chownSync, copyFileSync, mkdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, expect, test, vi } from 'vitest';
import { findPostgres } from '../../scripts/postgres.js';
import { clientConfig, connectClient } from '../../src/store/postgres/client.ts';
import { scratchFolder } from '../support/cli.ts';
import { change, opened, query, usePostgres } from './databases.ts';

const MODES = ['disable', 'allow', 'prefer', 'require', 'verify-ca', 'verify-full'];
const ENCRYPTED = 'select ssl from pg_stat_ssl where pid = pg_backend_pid()';
const postgres = usePostgres();
const folder = scratchFolder();
const certificate = (name) => join(folder.path, `${name}.crt`);
let data;

beforeAll(async () => {
  for (const name of ['127.0.0.1', 'elsewhere', 'ides']) {
    const request = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=${name}`;
    execFileSync('openssl', `${request} -keyout ${name}.key -out ${name}.crt`.split(' '), {
      cwd: folder.path,
      stdio: 'pipe',
    });
  }
  [{ data_directory: data }] = await query(postgres.url('postgres'), 'show data_directory');
});
afterAll(folder.remove);
afterEach(() => vi.unstubAllEnvs());

/** Restarts the server with a self-signed certificate for that name, or with none. */
async function serveWith(name, lets = 'host', method = 'scram-sha-256') {
  await postgres.crash();
  const { uid, gid } = statSync(data);
  for (const ending of name ? ['crt', 'key'] : []) {
    copyFileSync(join(folder.path, `${name}.${ending}`), join(data, `server.${ending}`));
    chownSync(join(data, `server.${ending}`), uid, gid);
  }
  copyFileSync(certificate('ides'), join(data, 'clients.crt'));
  writeFileSync(join(data, 'postgresql.auto.conf'), `ssl = ${name !== null}\nssl_ca_file = 'clients.crt'`);
  writeFileSync(join(data, 'pg_hba.conf'), `${lets} all all 127.0.0.1/32 ${method}`);
  await postgres.start();
}

/** Expects what psql makes of the settings, and resolves to that. */
async function expectAsPsql(settings, env = {}) {
  for (const [name, value] of Object.entries({ HOME: folder.path, ...env })) vi.stubEnv(name, value);
  const url = `${postgres.url('postgres')}?${settings}`;
  const { stdout } = spawnSync(join(findPostgres(), 'psql'), ['-XAtc', ENCRYPTED, url], { encoding: 'utf8' });
  const expected = { t: 'encrypted', f: 'plain' }[stdout.trim()] ?? 'refused';
  const found = await connectClient(url, clientConfig()).catch(() => null);
  const answer = await found?.client.query(ENCRYPTED).finally(() => found.client.end());
  const got = answer ? (answer.rows[0].ssl ? 'encrypted' : 'plain') : 'refused';
  vi.unstubAllEnvs();
  expect(got, `${settings} ${JSON.stringify(env)}`).toBe(expected);
  return got;
}

test.each([
  ['has no TLS', null, 'host', 'plain plain plain refused refused refused'],
  ['takes either', '127.0.0.1', 'host', 'plain plain encrypted encrypted encrypted encrypted'],
  [
    'insists on TLS, under another name',
    'elsewhere',
    'hostssl',
    'refused encrypted encrypted encrypted encrypted refused',
  ],
  ['has TLS and lets nobody in by it', '127.0.0.1', 'hostnossl', 'plain plain plain refused refused refused'],
])('each sslmode means what it does to psql, at a server that %s', async (_, name, lets, withItsRoot) => {
  await serveWith(name, lets);
  const outcomes = [];
  for (const mode of MODES) {
    outcomes.push(await expectAsPsql(`sslmode=${mode}&sslrootcert=${certificate(name ?? 'ides')}`));
    await expectAsPsql('', { PGSSLMODE: mode });
    await expectAsPsql(`sslmode=${mode}`, { PGSSLROOTCERT: certificate('ides'), PGSSLMODE: 'disable' });
  }
  expect(outcomes.join(' ')).toBe(withItsRoot);
  for (const settings of ['', 'ssl=true', 'ssl=1', 'sslmode=requier', 'sslmode=require&sslrootcert=gone.crt']) {
    await expectAsPsql(settings);
  }
});

test('certificates are read from the URL, or from where psql keeps them', async () => {
  await serveWith('127.0.0.1', 'hostssl', 'cert');
  const own = `sslcert=${certificate('ides')}&sslkey=${join(folder.path, 'ides.key')}`;
  expect([await expectAsPsql(own), await expectAsPsql('')]).toEqual(['encrypted', 'refused']);
  const home = join(folder.path, 'home');
  mkdirSync(join(home, '.postgresql'), { recursive: true });
  const usual = { 'root.crt': '127.0.0.1.crt', 'postgresql.crt': 'ides.crt', 'postgresql.key': 'ides.key' };
  for (const [to, from] of Object.entries(usual)) copyFileSync(join(folder.path, from), join(home, '.postgresql', to));
  expect(await expectAsPsql('sslmode=verify-full', { HOME: home })).toBe('encrypted');
});

test('a store follows a server that comes back insisting on TLS, and names a certificate’s fault', async () => {
  await serveWith(null);
  const url = await postgres.newDatabase();
  const [store, changed] = [await opened(url), vi.fn()];
  const listening = new Promise((reconnected) => store.follow({ changed, reconnected }));
  await store.check();
  await serveWith('elsewhere', 'hostssl');
  await listening;
  await vi.waitFor(store.check, 20_000);
  await (await opened(`${url}?sslmode=require`)).commit(change('a', 1));
  await expect.poll(() => changed).toHaveBeenCalledWith('a', 1);

  const checked = (mode, name) => opened(`${url}?sslmode=${mode}&sslrootcert=${certificate(name)}`);
  await expect(checked('verify-full', 'elsewhere')).rejects.toThrow('its certificate is for another host name');
  await expect(checked('verify-ca', 'ides')).rejects.toThrow('is not signed by an authority in sslrootcert');
});
