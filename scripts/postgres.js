import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  chownSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  realpathSync,
  rmSync,
  statfsSync,
  writeFileSync,
} from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { findProgram } from './programs.js';

const DEBIAN = '/usr/lib/postgresql';

export const HOW_TO_INSTALL = 'Install it (on Debian: sudo apt-get install postgresql).';

/** The folder of the server's programs. Debian keeps them off the PATH, by version. */
export function findPostgres() {
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort((a, b) => b - a) : [];
  const initdb = findProgram(
    ['initdb'],
    versions.map((version) => join(DEBIAN, version, 'bin', 'initdb')),
  );
  return initdb && dirname(realpathSync(initdb));
}

/**
 * Starts a PostgreSQL of its own on loopback, in a temporary folder. Unless it is `durable` it never waits for the disk,
 * which only a power cut would show.
 */
export async function throwawayCluster({ durable = false } = {}) {
  const programs = findPostgres();
  if (!programs) throw new Error(`PostgreSQL is missing. ${HOW_TO_INSTALL}`);
  const folder = mkdtempSync(join(durable ? tmpdir() : quickFolder(), 'ides-postgres-'));
  const [data, passwordFile] = [join(folder, 'data'), join(folder, 'password')];
  const [password, port] = ['cave-idus', await freePort()];
  const owner = unprivileged();
  writeFileSync(passwordFile, password);
  if (owner) for (const path of [folder, passwordFile]) chownSync(path, owner.uid, owner.gid);
  const options = { ...owner, cwd: folder, env: { LC_ALL: 'C' }, stdio: ['ignore', 'ignore', 'pipe'] };
  const setup = ['--username=ides', `--pwfile=${passwordFile}`, '--auth=scram-sha-256', '--encoding=UTF8', '--no-sync'];
  execFileSync(join(programs, 'initdb'), [...setup, data], options);

  const settings = ['-p', `${port}`, '-h', '127.0.0.1', '-k', '', '-c', `fsync=${durable}`];
  let server;
  let ended;
  function start() {
    server = spawn(join(programs, 'postgres'), ['-D', data, ...settings], options);
    ended = once(server, 'exit');
    return new Promise((resolve, reject) => {
      let said = '';
      server.stderr.on('data', function hear(text) {
        said += text;
        if (said.includes('ready to accept connections')) resolve(void server.stderr.off('data', hear));
      });
      ended.then(() => reject(new Error(`PostgreSQL did not start: ${said}`)));
    });
  }
  /** As in a crash: it starts again by recovering from its write-ahead log. */
  async function crash() {
    server.kill('SIGQUIT');
    await ended;
  }

  await start();
  return {
    password,
    url: (database) => `postgres://ides:${password}@127.0.0.1:${port}/${database}`,
    start,
    crash,
    async remove() {
      await crash();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

/** In memory if there is room, as a disk can take longer to delete its thousands of files than the tests take to run. */
function quickFolder() {
  const { bavail = 0, bsize = 0 } = existsSync('/dev/shm') ? statfsSync('/dev/shm') : {};
  return bavail * bsize > 2 ** 30 ? '/dev/shm' : tmpdir();
}

/** PostgreSQL will not run as root. */
function unprivileged() {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag) => Number(execFileSync('id', [flag, 'nobody']));
  return { uid: id('-u'), gid: id('-g') };
}

async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}
