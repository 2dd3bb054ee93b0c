/**
 * For a test that winds the clock on by days: no uptime is recorded, yet the server is taken to have been up. A
 * restart or a refused write is still an outage. The function returned records that it was up until now.
 */
export function serveThroughJumps(store) {
  const { recordUptime } = store;
  const wasUp = () => recordUptime(Date.now(), Number.MAX_SAFE_INTEGER);
  store.recordUptime = (now, gap, room) => recordUptime(now, gap === 0 ? 0 : Number.MAX_SAFE_INTEGER, room);
  return wasUp;
}

/** Long enough for work that waits for the server's spare time to have had its turn. */
export async function spareTurns() {
  for (let turn = 0; turn < 2; turn++) await new Promise(setImmediate);
}
