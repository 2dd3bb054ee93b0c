import { expect, test } from 'vitest';
import { caesar } from '../../src/games/caesar/game.ts';
import { games } from '../../src/games/registry.ts';
import { openSqlite } from '../../src/store/sqlite/open.ts';
import { inside, newFile } from '../store/databases.ts';
import { runningApp } from '../support/app.ts';
import { bystanders } from './bystanders.ts';

/** Kill Caesar under another name, whose `part` throws, having done its work, while it is `broken`. */
function brittle(part) {
  const game = {
    ...caesar,
    id: 'brittle',
    broken: false,
    [part](...given) {
      const result = caesar[part](...given);
      if (game.broken) throw new Error('The rules are broken.');
      return result;
    },
  };
  return game;
}

test.each(['apply', 'decisions', 'view', 'outcome'])(
  'rules that throw in %s stop their own table alone',
  async (part) => {
    const game = brittle(part);
    const app = await runningApp({ games: [...games, game] });
    const expectPlaying = await bystanders(app);
    const table = await app.game(['Livia', 'Titus'], { game: game.id });
    await table.watch(1);
    const before = await table.state(0);
    const pick = { key: 'k', decision: before.decisions[0].id, action: { type: 'pick', step: 1 } };

    game.broken = true;
    const answers = [
      await table.post('actions', pick, 0),
      await app.send('GET', table.path, undefined, table.tokens[0]),
    ];
    const failure = { message: 'The server failed at that, and changed nothing.' };
    expect(answers.filter(({ status }) => status !== 200).map(({ body }) => body)).toContainEqual(failure);
    await expectPlaying();
    expect(app.logged.join()).toContain('The rules are broken.');

    game.broken = false;
    expect((await table.state(0)).view.pick).toBe(answers[0].status === 200 ? 1 : null);
    expect(await table.post('actions', pick, 0)).toMatchObject({ status: 200, body: { version: before.version + 1 } });
  },
);

test('so do rules that throw at a bot’s turn, where no request is there to take the error', async () => {
  const game = brittle('apply');
  const app = await runningApp({ games: [...games, game] });
  const expectPlaying = await bystanders(app);
  game.broken = true;
  const table = await app.game(['Livia'], { game: game.id, seats: 3 });
  await expect.poll(() => app.logged.join()).toContain('Work in the background failed.');
  await expectPlaying();
  expect((await table.state(0)).view.picked).toEqual([false, false, false]);
});

test.each([
  ['cut short', (text) => text.slice(0, 50), 'failed at that'],
  ['in a newer format', (text) => text.replace(/"format":\d+/, '"format":99'), 'newer Ides'],
  ['with a match in a newer format', (text) => text.replace(/("caesar","format":)\d+/, '$199'), 'newer Ides'],
  ['with a damaged match', (text) => text.replace('"round":1', '"round":"one"'), '"round"'],
])('a table stored %s is refused and left as it is, and the others play', async (_, spoil, cause) => {
  const file = newFile();
  const first = await runningApp({ store: await openSqlite(file) });
  const { table, path } = await first.game(['Livia', 'Titus']);
  const stored = (db) => db.selectFrom('tables').select('snapshot').where('id', '=', table).executeTakeFirst();
  const snapshot = spoil((await inside(file, stored)).snapshot);
  await inside(file, (db) => db.updateTable('tables').set({ snapshot, due_at: 1 }).where('id', '=', table).execute());

  const app = await runningApp({ store: await openSqlite(file) });
  expect((await app.send('GET', path)).body.message).toContain(cause);
  await (await bystanders(app))();
  expect(await inside(file, stored)).toEqual({ snapshot });
});
