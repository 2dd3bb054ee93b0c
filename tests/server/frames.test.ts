import { once } from 'node:events';
import { expect, test } from 'vitest';
import { Receiver } from 'ws';
import { frame } from '../../src/server/frames.ts';

const done = (key) => ({ type: 'done', key, version: 1 });
const EMPTY = JSON.stringify(done('🗡️')).length + 4;

test.each([
  [125, 2],
  [126, 4],
  [65_535, 4],
  [65_536, 10],
])('a message of %i bytes has a head of %i, and is read as the same text', async (length, head) => {
  const message = done(`🗡️${'.'.repeat(length - EMPTY)}`);
  const bytes = frame(message);
  const receiver = new Receiver();
  const heard = once(receiver, 'message');
  receiver.write(bytes);
  const [data, isBinary] = await heard;
  expect([bytes.length, JSON.parse(data), isBinary]).toEqual([head + length, message, false]);
});
