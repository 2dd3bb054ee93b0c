import { expect, test, vi } from 'vitest';
import { caesar } from '../../src/games/caesar/game.ts';
import { republic } from '../../src/games/republic/game.ts';
import { readExport } from '../../src/protocol/export.ts';
import { EXPORT_PAGE } from '../../src/tables/runtime/export.ts';
import { toyGame } from '../tables/toy.ts';
import { wound } from './wound.ts';

const eventsIn = ({ log }) => log.flatMap(({ events }) => events ?? []);
const messagesIn = ({ log }) => log.flatMap(({ text }) => text ?? []);
const exported = async (table, seat) => (await table.get(seat, 'export')).body;

async function playOut(table, people) {
  for (const seat of people) await table.post(seat, 'away', { away: true });
  await table.post(0, 'pace', { pace: 'instant' });
  while (!(await table.after(1000)).outcome);
}

test('a running game exports what the reader may see, and a finished one every event', async () => {
  const game = toyGame({ outcome: ({ turn }) => (turn === 2 ? { ending: 'over', winners: [] } : null) });
  const table = await wound({ game, started: false });
  expect((await table.get(0, 'export')).status).toBe(409);
  await table.say(0, 'Welcome');
  await table.post(0, 'start');
  await table.say(0, 'Tonight', 1);
  await table.act(0, 'peek');
  await table.post(0, 'undo', (await table.act(0, 'step')).body);
  await table.act(0, 'scheme');
  const { version } = (await table.act(0, 'step')).body;
  const { invitation } = (await table.post(0, 'handover', { seat: 2, to: 'person' })).body;

  const read = async (seat) => {
    const file = await exported(table, seat);
    return [eventsIn(file).map(({ type }) => type), messagesIn(file), file.view.schemes];
  };
  expect(await read(0)).toEqual([['peeked', 'stepped'], ['Welcome', 'Tonight'], 1]);
  expect(await read(1)).toEqual([['stepped'], ['Welcome', 'Tonight'], 0]);
  expect(await read(null)).toEqual([['stepped'], ['Welcome'], null]);
  expect((await exported(table, null)).checkpoints).toEqual({ [version]: [{ marks: 0 }] });

  await table.act(1, 'step');
  expect(await read(null)).toEqual([['peeked', 'stepped', 'stepped'], ['Welcome'], null]);
  const { text } = await table.get(0, 'export');
  const { occupants } = await table.store.snapshot(table.id);
  const hashes = occupants.map(({ tokenHash, invitationHash }) => tokenHash ?? invitationHash);
  for (const secret of [...table.tokens, ...hashes, invitation, table.id, table.code])
    expect(text).not.toContain(secret);
});

test('each game of Kill Caesar at a table is exported by itself, under a name that nobody typed', async () => {
  const table = await wound({ game: caesar, people: 1, seats: 3, name: 'Livia"; x=.exe ✝' });
  await playOut(table, [0]);
  const { text, headers, body } = await table.get(0, 'export');
  expect(headers['content-disposition']).toBe('attachment; filename="ides-caesar-2030-03-15.json"');
  expect(readExport(text)).toEqual(body);
  expect(body).toMatchObject({ players: [{ name: 'Livia"; x=.exe ✝' }, {}, {}], outcome: body.results[0] });

  const { version } = (await table.post(0, 'again')).body;
  const next = readExport((await table.get(0, 'export')).text);
  expect(next).toMatchObject({ startedAt: version, outcome: null });
  expect(next.log.filter((item) => item.version < version)).toEqual([]);
});

test('a Republic under way is exported as the routes show it, and reads back', async () => {
  const table = await wound({ game: republic, people: 1, seats: 3, options: { designedStatesmen: false } });
  await table.post(0, 'away', { away: true });
  while ((await table.after(5000)).view.board.turn < 1);
  for (const seat of [0, null]) {
    const file = readExport((await table.get(seat, 'export')).text);
    expect(file.log).toEqual((await table.get(seat, 'log')).body.items);
    expect(file.view).toEqual((await table.state(seat)).view);
    const [[version, [board]]] = Object.entries(file.checkpoints);
    expect(board).toEqual((await table.get(seat, `checkpoints/${version}/0`)).body);
  }
});

test('a long log is read a page at a time, with nothing lost between pages', async () => {
  const game = toyGame({ outcome: ({ turn }) => (turn === 1100 ? { ending: 'over', winners: [] } : null) });
  const table = await wound({ game, people: 1, seats: 2 });
  await playOut(table, [0]);
  const reads = vi.spyOn(table.store, 'log');
  await table.restart();
  expect(eventsIn(await exported(table, 0)).map(({ board }) => board.marks)).toEqual(
    Array.from({ length: 1100 }, (_, turn) => turn + 1),
  );
  const pages = Array.from({ length: 23 }, (_, page) => page * EXPORT_PAGE);
  expect(reads.mock.calls.map(([, after]) => after)).toEqual([...pages, ...pages]);
});
