import { threadId } from 'node:worker_threads';

export default function answer({ bot }) {
  if (bot === 'throws') throw new Error('It has no idea.');
  if (bot === 'dies') process.exit(1);
  if (bot === 'hangs') Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
  return { threadId };
}
