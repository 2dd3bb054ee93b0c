import { expect, onTestFinished, test, vi } from 'vitest';
import { range } from '../../../src/kernel/lists.ts';
import { SpareTime } from '../../../src/tables/runtime/spare-time.ts';

async function turnsOfTheLoop(count) {
  for (const _ of range(count)) await new Promise(setImmediate);
}

test('one piece of work is done in a turn of the event loop, that with people looking on first', async () => {
  const [spare, done] = [new SpareTime(), []];
  const urgencies = [...Array(3).fill('whenever'), ...Array(9).fill('soon')];
  for (const urgency of urgencies) void spare.turn(urgency).then(() => done.push(urgency[0]));
  for (const turn of range(urgencies.length)) {
    expect(done).toHaveLength(turn);
    await turnsOfTheLoop(1);
  }
  expect(done.join('')).toBe('ssssssswssww');
});

test('it rests while a person waits, until he is served or for three times as long as it ran', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
  onTestFinished(() => void vi.useRealTimers());
  const spare = new SpareTime();
  let [serve, done] = [null, 0];
  void spare.forPerson(new Promise((resolve) => (serve = resolve)));
  for (const _ of range(4)) void spare.turn('soon').then(() => vi.advanceTimersByTime(5) && done++);
  const doneAfter = async (ms) => {
    vi.advanceTimersByTime(ms);
    await turnsOfTheLoop(5);
    return done;
  };
  expect([await doneAfter(0), await doneAfter(14), await doneAfter(1)]).toEqual([1, 1, 2]);
  serve();
  expect(await doneAfter(0)).toBe(4);
});
