import { expect } from 'vitest';
import { bystanders } from './bystanders.ts';

const REFUSAL = { status: 507, message: expect.stringContaining('disk is full') };

/** Plays and talks while the disk is filled, and again once it has been freed. */
export async function expectToOutlastFullDisk(client, { fill, free }) {
  const expectPlaying = await bystanders(client);
  const table = await client.game(['Livia', 'Titus']);
  const watcher = await table.watch(1);
  const say = (number) => table.post('messages', { key: `${number}`, text: `${number}`.padEnd(500, '.') }, 0);
  const said = async () => (await table.get('log')).body.items.flatMap(({ text }) => (text ? parseInt(text, 10) : []));
  const acknowledged = [0];
  await say(0);

  await fill();
  // A little may still fit in pages that the database already has.
  let answer;
  for (let number = 1; number < 500; number++) {
    answer = await say(number);
    if (answer.status !== 200) break;
    acknowledged.push(number);
  }
  const refused = acknowledged.length;
  expect({ status: answer.status, ...answer.body }).toEqual(REFUSAL);
  const before = await table.state(1);
  watcher.send({ type: 'say', key: 'k', text: 'é'.repeat(500) });
  await expect
    .poll(() => watcher.received.at(-1), { timeout: 20_000 })
    .toEqual({ type: 'refused', key: 'k', ...REFUSAL });
  expect([await table.state(1), watcher.state]).toEqual([before, before]);
  expect(await said()).toEqual(acknowledged);
  expect((await table.get('export')).status).toBe(200);

  await free();
  expect((await say(refused)).status).toBe(200);
  expect(await said()).toEqual([...acknowledged, refused]);
  expect((await table.pick(0, 1)).status).toBe(200);
  await expect.poll(() => watcher.state, { timeout: 20_000 }).toEqual(await table.state(1));
  await expectPlaying();
}
