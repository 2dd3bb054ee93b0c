import { expect, onTestFinished, test, vi } from 'vitest';
import { TableSocket } from '../../src/web/table/socket.ts';

/** A page on a clock that the test winds. Its sockets go nowhere, and `health` answers its requests. */
async function connecting(health) {
  vi.useFakeTimers();
  const sockets = [];
  class WebSocket extends EventTarget {
    readyState = 0;
    close = vi.fn();
    constructor() {
      super();
      sockets.push(this);
    }
  }
  const page = Object.assign(new EventTarget(), { setTimeout, visibilityState: 'visible' });
  const globals = { window: page, document: page, location: new URL('http://ides.test'), WebSocket, fetch: health };
  for (const [name, value] of Object.entries(globals)) vi.stubGlobal(name, value);
  const socket = new TableSocket('table', { opened() {}, received() {}, lost() {} });
  onTestFinished(() => {
    socket.close();
    vi.unstubAllGlobals();
    vi.useRealTimers();
  });
  await vi.advanceTimersByTimeAsync(0);
  return { sockets, page, fail: () => sockets.at(-1).dispatchEvent(new Event('close')) };
}

test('a slow handshake is left to finish, but not for ever', async () => {
  const { sockets } = await connecting(async () => Response.json({ ready: true }));
  await vi.advanceTimersByTimeAsync(19_000);
  expect([sockets.length, sockets[0].close.mock.calls]).toEqual([1, []]);
  await vi.advanceTimersByTimeAsync(5000);
  expect(sockets).toHaveLength(2);
});

test.each([200, 503])(
  'after two minutes of 502s, a socket is tried once the server itself answers %i',
  async (status) => {
    const health = vi.fn(async () => new Response('Bad Gateway', { status: 502 }));
    const { sockets, fail } = await connecting(health);
    fail();
    await vi.advanceTimersByTimeAsync(120_000);
    expect(sockets).toHaveLength(1);
    health.mockImplementation(async () => Response.json({}, { status }));
    await vi.advanceTimersByTimeAsync(1000);
    expect(sockets).toHaveLength(2);
  },
);

test('a question that hangs on a dead network is given up when the phone comes back online', async () => {
  const health = vi.fn(async () => Response.json({ ready: true }));
  health.mockImplementationOnce(
    (_, { signal }) => new Promise((_, reject) => signal.addEventListener('abort', reject)),
  );
  const { sockets, page, fail } = await connecting(health);
  fail();
  await vi.advanceTimersByTimeAsync(5000);
  expect(sockets).toHaveLength(1);
  page.dispatchEvent(new Event('online'));
  await vi.advanceTimersByTimeAsync(1000);
  expect(sockets).toHaveLength(2);
});
