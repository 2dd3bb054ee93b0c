import { once } from 'node:events';
import { request } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { post, startIdes } from './hosts.js';
import { median, report, rounded } from './measure.js';
import { IdesTable } from './table.js';

const BOT_TABLES = 50;
const TALKERS = 6;
const MESSAGES = 5000;
const EXPORTS = 30;

/** How long each pick takes to reach every seat, for as long as the other work goes on. */
async function waitsDuring(table, work) {
  let over = false;
  const done = work.finally(() => {
    over = true;
  });
  const waits = [];
  while (!over) {
    const began = performance.now();
    await table.pick();
    waits.push(performance.now() - began);
    await table.playAgainIfOver();
    await sleep(20 * Math.random());
  }
  await done;
  return waits.sort((a, b) => a - b);
}

async function opened(url, settings, people = 1) {
  const { table, token } = await post(`${url}/api/tables`, { name: 'Senator', ...settings });
  const [address, tokens] = [`${url}/api/tables/${table}`, [token]];
  while (tokens.length < people) tokens.push((await post(`${address}/seats`, { name: 'Senator' })).token);
  await post(`${address}/start`, {}, token);
  return { address, tokens };
}

/** A table at which everybody has said as much as he may. */
async function talkative(url) {
  const { address, tokens } = await opened(url, { game: 'republic', seats: TALKERS }, TALKERS);
  const text = 'Carthage must be destroyed. '.repeat(18).slice(0, 500);
  async function talk(token, first) {
    for (let key = first; key < MESSAGES; key += 4) await post(`${address}/messages`, { key: `${key}`, text }, token);
  }
  await Promise.all(tokens.flatMap((token) => [0, 1, 2, 3].map((first) => talk(token, first))));
  return address;
}

async function download(address) {
  const [response] = await once(request(`${address}/export`).end(), 'response');
  if (response.statusCode !== 200) throw new Error(`An export was answered ${response.statusCode}.`);
  await once(response.resume(), 'end');
}

async function letBotsLoose(url) {
  const tables = [];
  while (tables.length < BOT_TABLES) tables.push(await opened(url, { game: 'republic', seats: 6 }));
  for (const { address, tokens } of tables) await post(`${address}/pace`, { pace: 'instant' }, tokens[0]);
  await Promise.all(tables.map(({ address, tokens }) => post(`${address}/away`, { away: true }, tokens[0])));
}

function lines(name, words, waits) {
  return [
    [`${name}MedianMs`, `A pick ${words}, median ms`, rounded(median(waits), 1)],
    [`${name}P99Ms`, '  99th percentile', rounded(waits[Math.ceil(waits.length * 0.99) - 1], 1)],
    [`${name}LongestMs`, '  longest', rounded(waits.at(-1), 1)],
  ];
}

/** What one table's heaviest use costs a party at another. */
export async function besideNeighbours() {
  const host = await startIdes();
  const [party, address] = [await IdesTable.open(host.url), await talkative(host.url)];
  const alone = await waitsDuring(party, sleep(3000));
  const exports = await waitsDuring(party, Promise.all(Array.from({ length: EXPORTS }, () => download(address))));
  await letBotsLoose(host.url);
  const bots = await waitsDuring(party, sleep(8000));
  const { peakMegabytes } = await host.usage();
  party.close();
  await host.stop();
  return report([
    ...lines('alone', 'on a quiet server', alone),
    ...lines('exports', `beside ${EXPORTS} exports of a full chat`, exports),
    ...lines('bots', `beside ${BOT_TABLES} tables of instant bots`, bots),
    ['peakMegabytes', 'The server’s peak memory, MB', rounded(peakMegabytes)],
  ]);
}
