import { expect, test, vi } from 'vitest';
import { addChannel, removeChannel, testChannels } from '../../../src/tables/alerts/channels.ts';
import { LONGEST_RETRY_AFTER_MS, retryAfterMs, SEND_LIMIT_MS } from '../../../src/tables/alerts/deliver.ts';
import { BACK_OFF_MS } from '../../../src/tables/alerts/outbox.ts';
import { RECORD_RETRY_MS } from '../../../src/tables/runtime/alert-sender.ts';
import { alerted, DAY_MS } from './alerted.ts';
import { mockBrowser, mockService } from './mock-service.ts';

const channelOf = (table) => table.state(1).alerts.channels[0];

/** Titus's turn has come, and the first attempt to tell him has ended. */
async function tried(...answers) {
  const table = await alerted({ answers });
  await table.act(0, 'step');
  await table.calledAfter();
  return table;
}

/** The same, with the attempt still waiting for its answer. */
async function hanging() {
  const table = await alerted({ answers: [null] });
  const arrival = table.service.next();
  await table.act(0, 'step');
  await vi.advanceTimersByTimeAsync(0);
  return { table, response: (await arrival).response };
}

test('failures are tried again after longer and longer waits, and then given up', async () => {
  const table = await tried(...Array(20).fill([503]));
  for (const [index, wait] of BACK_OFF_MS.entries()) {
    expect(wait).toBeGreaterThan(BACK_OFF_MS[index - 1] ?? 0);
    expect(await table.calledAfter(wait - 1)).toHaveLength(index + 1);
    expect(await table.calledAfter(1)).toHaveLength(index + 2);
  }
  expect(await table.calledAfter(DAY_MS)).toHaveLength(8);
  expect(channelOf(table).failure).toBe('It answered with status 503.');
  expect(await table.store.tablesDue()).toEqual([]);
});

test.each([
  ['seconds', '120', 120_000],
  ['a date', new Date(1.8e12 + 300_000).toUTCString(), 300_000],
  ['too long a time', '99999999999', LONGEST_RETRY_AFTER_MS],
  ['nonsense', 'soon', BACK_OFF_MS[0]],
])('Retry-After with %s', async (_, header, wait) => {
  const table = await tried([429, { 'retry-after': header }]);
  expect(await table.calledAfter(wait - 1)).toEqual([1]);
  expect(await table.calledAfter(1)).toEqual([1, 1]);
  expect(channelOf(table)).toMatchObject({ failure: null, triedAt: Date.now() });
});

test('Retry-After may have a fraction, and is never in the past', () => {
  const headers = ['1.5', '-5', 'Thu, 01 Jan 1998 00:00:00 GMT', '', undefined];
  expect(headers.map((header) => retryAfterMs(header, 1.8e12))).toEqual([1500, 0, 0, 0, 0]);
});

test('Retry-After holds back the channel’s next alert too', async () => {
  const table = await tried([429, { 'retry-after': '120' }]);
  for (const seat of [1, 2, 0]) await table.act(seat, 'step');
  expect(await table.calledAfter(119_999)).toEqual([1]);
  expect(await table.calledAfter(1)).toEqual([1, 1]);
});

test('a retry is dropped once he has answered', async () => {
  const table = await tried([500]);
  await table.act(1, 'step');
  expect(await table.calledAfter(DAY_MS)).toEqual([1]);
});

test.each([404, 410])('status %i drops the channel, and the seat is shown that', async (status) => {
  const table = await tried([status]);
  const dropped = { kind: 'webhook', host: new URL(table.service.origin).host };
  expect(table.state(1).alerts).toEqual({ channels: [], dropped });
  expect(await table.calledAfter(DAY_MS)).toEqual([1]);
  await table.hook(1);
  expect(table.state(1).alerts.dropped).toBeNull();
});

test('a refusal is not tried again, and keeps the channel', async () => {
  const table = await tried([400]);
  expect(await table.calledAfter(DAY_MS)).toEqual([1]);
  expect(channelOf(table).failure).toBe('It answered with status 400.');
});

test.each([302, 307])('a redirect by %i is not followed', async (status) => {
  const elsewhere = await mockService();
  const table = await tried([status, { location: `${elsewhere.origin}/` }]);
  expect([await table.calledAfter(DAY_MS), elsewhere.received]).toEqual([[1], []]);
  expect(channelOf(table).failure).toBe('It redirects, and Ides follows no redirect.');
});

test('a service that hangs holds up neither play nor another seat’s alert, and runs out of time', async () => {
  const { table } = await hanging();
  await table.hook(2);
  await table.act(1, 'step');
  const arrival = table.service.next();
  await vi.advanceTimersByTimeAsync(0);
  expect((await arrival).path).toBe('/secret/2');
  await vi.advanceTimersByTimeAsync(SEND_LIMIT_MS);
  await table.calledAfter();
  expect(channelOf(table).failure).toBe('It did not answer in 10 seconds.');
});

test('a broken connection is tried again', async () => {
  const { table, response } = await hanging();
  response.destroy();
  await table.calledAfter();
  expect(channelOf(table).failure).toBe('It could not be reached (ECONNRESET).');
  expect(await table.calledAfter(BACK_OFF_MS[0])).toEqual([1, 1]);
});

test('a late result does not settle a newer alert', async () => {
  const { table, response } = await hanging();
  for (const seat of [1, 2, 0]) await table.act(seat, 'step');
  response.writeHead(204).end();
  expect(await table.calledAfter()).toEqual([1, 1]);
});

test('a channel can be removed while it is being sent to', async () => {
  const { table, response } = await hanging();
  await table.change((draft) => removeChannel(draft, 1, channelOf(table).id));
  response.writeHead(500).end();
  await table.calledAfter();
  expect([await table.calledAfter(DAY_MS), table.reported]).toEqual([[1], []]);
});

test('an alert that a restart cut off is sent afterwards, without anybody asking for the table', async () => {
  const { table } = await hanging();
  await table.restart();
  const arrival = table.service.next();
  await vi.advanceTimersByTimeAsync(0);
  await arrival;
  await table.calledAfter();
  await table.restart();
  expect(await table.calledAfter(DAY_MS)).toEqual([1, 1]);
});

test('a back-off outlasts a restart', async () => {
  const table = await tried([500]);
  await table.restart();
  expect(await table.calledAfter(BACK_OFF_MS[0] - 1)).toEqual([1]);
  expect(await table.calledAfter(1)).toEqual([1, 1]);
});

test('the allow-list is checked again at each send', async () => {
  const table = await tried([500]);
  await table.restart([]);
  expect(await table.calledAfter(DAY_MS)).toEqual([1]);
  expect(channelOf(table).failure).toBe('An address for alerts must begin with https://.');
});

test('a result that cannot be stored is stored later, and the alert is not sent twice', async () => {
  const { table, response } = await hanging();
  vi.spyOn(table.store, 'commit').mockRejectedValueOnce(new Error('The disk is full.'));
  response.writeHead(204).end();
  await table.calledAfter();
  expect(await table.calledAfter(RECORD_RETRY_MS)).toEqual([1]);
  expect([channelOf(table).triedAt, table.reported.length]).toEqual([Date.now(), 1]);
});

test('a second process does not write over a channel that it has not seen', async () => {
  const table = await alerted({ hooked: [] });
  const second = table.boot();
  const stale = await second.get(table.id);
  await table.hook(1);
  await stale.act(table.tokens[2], { key: 'k', decision: 'scheme', action: { type: 'scheme' } });
  expect(stale.stateFor(table.tokens[1]).alerts.channels).toHaveLength(1);
  await second.close();
});

test('a test goes once to every channel of the seat, and is not tried again', async () => {
  const table = await alerted({ hooked: [1, 2], answers: [[500], [500]] });
  const { subscription } = mockBrowser(`${table.service.origin}/push/1`);
  await table.change((draft) => addChannel(draft, 1, { kind: 'push', subscription }));
  await table.change((draft) => testChannels(draft, 1));
  await table.change((draft) => testChannels(draft, 1));
  await table.calledAfter();
  expect(await table.calledAfter(DAY_MS)).toEqual([1, 1]);
});
