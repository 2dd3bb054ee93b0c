import { expect, onTestFinished, test, vi } from 'vitest';
import { THINKING_LIMIT_MS, Threads } from '../../../src/tables/bots/threads.ts';

function oneThread(file = 'toy-worker.js') {
  const threads = new Threads(1, expect.unreachable, new URL(file, import.meta.url).href);
  onTestFinished(async () => {
    vi.useRealTimers();
    await threads.close();
  });
  return threads;
}

test.each([
  ['throws', 'It has no idea.'],
  ['dies', 'exited'],
])('a worker that %s fails its own question, and the next is answered', async (bot, message) => {
  const threads = oneThread();
  const [failed, next] = await Promise.allSettled([threads.ask({ bot }), threads.ask({})]);
  expect(failed.reason.message).toContain(message);
  expect(next.value.threadId).toBeGreaterThan(0);
  expect(threads.backlog).toBe(0);
});

test('a worker that hangs is stopped, and the time spent waiting behind it does not count', async () => {
  const threads = oneThread();
  await threads.ask({});
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const asked = Promise.allSettled([threads.ask({ bot: 'hangs' }), threads.ask({})]);
  await vi.advanceTimersByTimeAsync(THINKING_LIMIT_MS);
  expect(await asked).toMatchObject([{ reason: { cause: 'No answer came in 10000 ms.' } }, { status: 'fulfilled' }]);
});

test('a worker that cannot be loaded fails the question', async () => {
  await expect(oneThread('missing.js').ask({})).rejects.toThrow('missing.js');
});

test('closing fails the questions under way and those that wait', async () => {
  const threads = oneThread();
  await threads.ask({});
  const asked = Promise.allSettled([threads.ask({ bot: 'hangs' }), threads.ask({})]);
  await threads.close();
  expect(await asked).toMatchObject([{ status: 'rejected' }, { status: 'rejected' }]);
});
