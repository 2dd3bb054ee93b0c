import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { throwawayCluster } from './postgres.js';
import { ensureBuilt } from './setup.js';
import { importSource } from './source.js';

/** Each makes an empty database of its own. */
const DATABASES = {
  async sqlite() {
    const folder = mkdtempSync(join(tmpdir(), 'ides-kills-'));
    return { name: join(folder, 'ides.sqlite'), remove: () => rmSync(folder, { recursive: true }) };
  },
  async postgres() {
    const { url, remove } = await throwawayCluster({ durable: true });
    return { name: url('postgres'), remove };
  },
};

function readFlags() {
  try {
    const options = { on: { type: 'string' }, kills: { type: 'string', default: '100' } };
    const { on, kills } = parseArgs({ options }).values;
    if (on !== undefined && !Object.hasOwn(DATABASES, on)) throw new Error('--on takes sqlite or postgres.');
    if (!/^[1-9]\d{0,5}$/.test(kills)) throw new Error('--kills takes a whole number from 1.');
    return { kinds: on ? [on] : Object.keys(DATABASES), kills: Number(kills) };
  } catch (error) {
    console.error(`${error.message}\nUsage: npm run kills -- [--on sqlite|postgres] [--kills N]`);
    process.exit(1);
  }
}

const { kinds, kills } = readFlags();
ensureBuilt();
const { killRun } = await importSource('tests/faults/kills.ts');
const status = (text) => process.stderr.isTTY && process.stderr.write(`\r\x1b[K${text}`);

for (const kind of kinds) {
  let database;
  try {
    database = await DATABASES[kind]();
    const totals = await killRun(database.name, kills, (done) => status(`${kind}: ${done} of ${kills}`));
    status('');
    console.log(
      `${kind}: ${totals.kills} kills. No action lost or repeated, and all ${totals.tables} tables readable.`,
    );
    console.log(`  Acknowledged: ${totals.caesar} actions of Kill Caesar and ${totals.republic} of the Republic.`);
    console.log(
      `  Cut off by a kill and sent again: ${totals.unanswered}, of which ${totals.storedUnanswered} were stored.`,
    );
  } catch (error) {
    status('');
    console.log(`${kind}: FAILED. ${error.message}`);
    process.exitCode = 1;
  } finally {
    await database?.remove();
  }
}
