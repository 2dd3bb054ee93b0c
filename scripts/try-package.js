// Installs the last commit outside the checkout, from a tarball and from a git URL, and uses it as a stranger would.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { ensureInstalled } from './setup.js';
import { root } from './shell.js';

const { values: flags } = parseArgs({ options: { 'fresh-sqlite': { type: 'boolean' } } });
ensureInstalled();
const scratch = mkdtempSync(join(tmpdir(), 'ides-package-'));

// `npm run` passes on the checkout's settings and programs, which a stranger would not have.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(IDES_|NODE_PATH|npm_package)/.test(name)),
);
env.PATH = env.PATH.split(':')
  .filter((folder) => !folder.includes('node_modules'))
  .join(':');

function run(cwd, program, ...args) {
  return execFileSync(program, args, { cwd, env, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });
}

/** SQLite's own install script then takes the checkout's binary, where it would download or compile one four times. */
function lendSqlite() {
  const sqlite = join(root, 'node_modules/better-sqlite3');
  const { version } = JSON.parse(readFileSync(join(sqlite, 'package.json'), 'utf8'));
  const name = `better-sqlite3-v${version}-node-v${process.versions.modules}-${process.platform}-${process.arch}.tar.gz`;
  run(sqlite, 'tar', '-czf', join(scratch, name), 'build/Release/better_sqlite3.node');
  env.npm_config_better_sqlite3_local_prebuilds = scratch;
}

function install(name, source) {
  const home = join(scratch, name);
  mkdirSync(home);
  const manifest = { private: true, type: 'module', allowScripts: { 'better-sqlite3': true } };
  writeFileSync(join(home, 'package.json'), JSON.stringify(manifest));
  run(home, 'npm', 'install', '--no-audit', '--no-fund', source);
  cpSync(join(home, 'node_modules/ides/examples'), home, { recursive: true });
  return home;
}

function checkTypes(home) {
  cpSync(join(root, 'tests/package/typed-program.ts'), join(home, 'program.ts'));
  const compilerOptions = {
    strict: true,
    skipLibCheck: false,
    checkJs: true,
    module: 'nodenext',
    types: [],
    outDir: 'out',
  };
  writeFileSync(join(home, 'tsconfig.json'), JSON.stringify({ compilerOptions, files: ['program.ts', 'bots.js'] }));
  execFileSync('node', [join(root, 'node_modules/typescript/bin/tsc')], { cwd: home, stdio: 'inherit' });
  assert.match(run(home, 'node', 'out/program.js'), /^Played both games/);
}

function checkCommands(home) {
  const ides = (line) => JSON.parse(run(home, 'node_modules/.bin/ides', ...line.split(' '), '--json'));
  assert.equal(ides('simulate caesar --games 5000 --threads 2').games, 5000);
  assert.equal(ides('simulate republic --games 2').games, 2);
  assert.ok(ides('solve --seats 3').gain < 0.001);
  ides('study assassination --games 4 --threads 2 --out study');
  assert.match(readFileSync(join(home, 'study/report.html'), 'utf8'), /<svg/);
}

async function checkPages(origin) {
  const page = await (await fetch(`${origin}/statesman`)).text();
  const assets = page.match(/\/assets\/[^"]+/g);
  for (const path of [...assets, '/service-worker.js', '/api/openapi.json']) {
    const { status, headers } = await fetch(origin + path);
    assert.ok(status === 200 && !headers.get('content-type').includes('html'), `${path} is not served.`);
  }
}

/** The example bot plays one seat over HTTP, `cunning` another and the caretaker the host's. */
async function checkGame(home, origin, game) {
  async function post(path, body, token) {
    const headers = { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) };
    const response = await fetch(`${origin}/api/tables${path}`, {
      method: 'POST',
      headers,
      body: JSON.stringify(body),
    });
    const answer = await response.json();
    assert.ok(response.ok, answer.message);
    return answer;
  }
  const { table, token } = await post('', { game, seats: 3, name: 'Livia' });
  const stdio = ['ignore', 'pipe', 'inherit'];
  const guest = spawn('node', ['play-over-http.js', `${origin}/t/${table}`], { cwd: home, env, stdio });
  const ended = once(guest, 'close');
  try {
    await Promise.race([once(guest.stdout, 'data'), ended]);
    guest.stdout.pipe(process.stdout);
    await post(`/${table}/start`, { bot: 'cunning' }, token);
    assert.ok((await post(`/${table}/hint`, {}, token)).reason);
    await post(`/${table}/away`, { away: true }, token);
    assert.deepEqual(await ended, [0, null]);
  } finally {
    guest.kill();
  }
}

async function checkServer(home) {
  const args = ['serve', '--port', '0', '--database', 'ides.sqlite', '--log-level', 'warn'];
  const server = spawn('node_modules/.bin/ides', args, { cwd: home, env: { ...env, IDES_BOT_PACE: 'off' } });
  const ended = once(server, 'close');
  const logged = server.stderr.toArray();
  try {
    const [origin] = /http:\S+\d/.exec(await Promise.race([once(server.stdout, 'data'), ended])) ?? [];
    assert.ok(origin, 'The server did not start.');
    await checkPages(origin);
    for (const game of ['caesar', 'republic']) await checkGame(home, origin, game);
  } finally {
    server.kill();
    // A bot whose thread fails is logged, and `steady` plays on for it.
    assert.equal((await logged).join(''), '');
  }
  assert.deepEqual(await ended, [0, null]);
}

try {
  if (!flags['fresh-sqlite']) lendSqlite();
  const clone = join(scratch, 'clone');
  console.log('Packing a fresh clone.');
  run(scratch, 'git', 'clone', '--quiet', root, clone);
  run(clone, 'npm', 'ci', '--ignore-scripts', '--no-audit', '--no-fund');
  const tarball = join(clone, run(clone, 'npm', 'pack', '--silent').trim().split('\n').at(-1));

  for (const [name, source] of Object.entries({ tarball, git: `git+${pathToFileURL(clone)}` })) {
    console.log(`Installing from ${source}`);
    const home = install(name, source);
    for (const [part, check] of Object.entries({ types: checkTypes, commands: checkCommands, server: checkServer })) {
      await check(home);
      console.log(`${name}, ${part}: passed`);
    }
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
