import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gameNamed } from '../../src/games/registry.ts';
import { createBot } from '../../src/kernel/bots.ts';
import { createApp } from '../../src/server/app.ts';
import { openSqlite } from '../../src/store/sqlite/open.ts';
import { readAllowList } from '../../src/tables/alerts/allow-list.ts';
import { must } from '../faults/requests.ts';
import { scratchFolder } from '../support/cli.ts';
import { clientOf } from '../support/client.ts';
import { mockBrowser } from '../tables/alerts/mock-service.ts';

/** No such host can exist. */
export const ALERT_HOST = 'alerts.invalid';
const NAMES = ['Lívia 🗡', 'Titus'];

/** The people play as a bot would, until one of them has something to answer and the state is `enough`. */
async function play(table, botName, enough) {
  const bot = createBot(gameNamed((await table.state()).game), botName, { seed: 1 });
  for (let turn = 0; ; turn++) {
    const seat = turn % NAMES.length;
    const state = await table.state(seat);
    const asked = state.decisions.some(({ required }) => required);
    if (state.outcome || (asked && enough(state))) return;
    if (!asked) continue;
    const action = bot.choose(state.view, state.decisions);
    const { id } = state.decisions.find(({ type }) => type === action.type);
    await table.post('actions', { key: `${state.version}`, decision: id, action }, seat);
  }
}

/** Until the bots have nothing left to do, so that the table is stored as it was last seen. */
async function settle(table) {
  for (let last, { version } = await table.state(); version !== last; ) {
    await new Promise((resolve) => setTimeout(resolve, 300));
    [last, { version }] = [version, await table.state()];
  }
}

const isUnderWay = ({ game, view }) => game === 'caesar' || view.board.phase === 'senate';

/** What to do at a table that has its people and their talk. */
const STAGES = {
  'in the lobby': async () => {},
  async 'in play'(table) {
    await must(table.post('timer', { days: 3 }, 0));
    await must(table.post('start', {}, 0));
    await play(table, 'steady', isUnderWay);
  },
  /** A live table holds an alert for a few seconds, and a pause then keeps it in the outbox. */
  async 'paused with alerts to send'(table) {
    const { subscription } = mockBrowser(`https://${ALERT_HOST}/push`);
    await must(table.post('alerts', { kind: 'webhook', url: `https://${ALERT_HOST}/hook` }, 1));
    await must(table.post('alerts', { kind: 'push', subscription }, 1));
    await must(table.post('timer', { timer: 600 }, 0));
    await must(table.post('start', {}, 0));
    await must(table.post('pause', { paused: true }, 0));
  },
  async finished(table) {
    await must(table.post('start', { bot: 'random' }, 0));
    await play(table, 'random', () => false);
  },
};

/** What must read the same in every later release, whatever becomes of the game's own shapes. */
export async function lastingFacts(table) {
  const { version, code, players, host, clock, timer, wait, pausedAt, outcome, alerts } = await table.state(1);
  const messages = (await table.get('log', 1)).body.items.filter(({ type }) => type === 'message');
  return { version, code, players, host, clock, timer, wait, pausedAt, outcome, alerts, messages };
}

/** The files to freeze, by name: a database, what its players know of its tables, and an export of each game. */
export async function makeDatabase() {
  const folder = scratchFolder();
  const file = join(folder.path, 'ides.sqlite');
  const settings = { webRoot: folder.path, rateLimited: false, botPauseMs: 0, alertHosts: readAllowList([ALERT_HOST]) };
  const app = await createApp({ ...settings, store: await openSqlite(file) });
  const client = clientOf(await app.listen({ port: 0, host: '127.0.0.1' }));
  const [tables, files] = [[], {}];
  for (const game of ['caesar', 'republic']) {
    for (const [stage, reach] of Object.entries(STAGES)) {
      const table = await client.lobby(NAMES, { game, seats: 3 });
      await must(table.post('messages', { key: 'all', text: 'Avē, amīcī!' }, 0));
      await must(table.post('messages', { key: 'aside', text: 'On the Ides.', to: 0 }, 1));
      await reach(table);
      await settle(table);
      tables.push({ game, stage, table: table.table, tokens: table.tokens, facts: await lastingFacts(table) });
      if (stage === 'finished') files[`${game}-export.json`] = JSON.stringify(await must(table.get('export', 0)));
    }
  }
  const { pushKey } = await must(client.send('GET', '/server'));
  await app.close();
  files['database.db'] = readFileSync(file);
  folder.remove();
  return { ...files, 'tables.json': JSON.stringify({ frozenAt: Date.now(), pushKey, tables }) };
}
