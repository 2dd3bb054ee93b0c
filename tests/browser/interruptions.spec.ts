import { expect, expectAccessible, test } from './fixtures.ts';
import { accept, button, expectRound, openTable, senator, stepButton, twoPlayers } from './party.ts';

test('after kill -9 in mid-round the picks are there, and the browsers carry on', async ({
  page: host,
  device,
  server,
}) => {
  const guest = await twoPlayers(host, device);
  await stepButton(host, 2).click();
  await expect(host.getByText('You can still change')).toBeVisible();

  await server.crash();
  await expect(guest.getByText('Connection lost')).toBeVisible();
  await stepButton(guest, 1).click();
  await server.restart();

  for (const page of [host, guest]) {
    await expectRound(page, 'II');
    await expect(senator(page, 'Livia')).toContainText('on III, after +2');
    await expect(senator(page, 'Titus')).toContainText('on II, after +1');
    await expect(page.getByText('Connection lost')).toBeHidden();
  }
});

test('the host moves on without a leaver, who comes back to his seat', async ({ page: host, device }) => {
  const guest = await twoPlayers(host, device);
  await guest.goto('about:blank');
  await stepButton(host, 0).click();
  await button(host, 'Move on without Titus').click();
  await expectRound(host, 'II');

  await guest.goto('/');
  await guest.getByRole('link', { name: /your turn/ }).click();
  await expect(guest.getByText('a pick was made for you')).toBeVisible();
});

test('a phone that wakes with a dead socket catches up', async ({ page: host, device }) => {
  const guest = await twoPlayers(host, device);
  let asleep = false;
  await guest.routeWebSocket(/live/, (socket) => {
    const openedAfterWaking = asleep;
    socket.connectToServer().onMessage((message) => (openedAfterWaking || !asleep) && socket.send(message));
  });
  await guest.reload();
  await stepButton(guest, 1).click();
  await expect(guest.getByText('You can still change')).toBeVisible();

  asleep = true;
  await stepButton(host, 0).click();
  await expectRound(host, 'II');
  await expectRound(guest, 'I');
  await guest.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expectRound(guest, 'II');
});

test('the round timer counts down and picks for whoever has not', async ({ page: host, device, server }) => {
  const guest = await twoPlayers(host, device);
  await button(host, 'Table').click();
  await host.getByLabel('30 s').click();
  await button(host, 'Close').click();
  await expect(guest.getByRole('timer')).toHaveText(/^(30|2\d) s$/);

  await stepButton(host, 0).click();
  const [{ table, tokens }] = await host.evaluate(() => JSON.parse(localStorage.getItem('ides.tables')));
  const headers = { authorization: `Bearer ${tokens[0]}` };
  await host.request.post(`${server.url}/api/tables/${table}/timer`, { headers, data: { timer: 5 } });
  await expect(guest.getByText('a pick was made for you')).toBeVisible();
});

test('a personal link moves a seat to another device, and leaves no token in the address', async ({ page, device }) => {
  const guest = await twoPlayers(page, device);
  await stepButton(guest, 2).click();
  await button(guest, 'Table').click();
  await button(guest, 'Show my personal link').click();
  const link = await guest.getByLabel('Personal link', { exact: true }).inputValue();
  await expectAccessible(guest);

  const tablet = await device();
  await tablet.goto(link.slice(0, -1));
  await expect(tablet.getByRole('heading', { name: 'That link did not work' })).toBeVisible();
  await tablet.goto(link);
  await expect(stepButton(tablet, 2)).toHaveAttribute('aria-pressed', 'true');
  expect(tablet.url()).not.toContain('#');
});

test('a guest who is removed is back at the invitation', async ({ page: host, device }) => {
  const guest = await device();
  await guest.goto(await openTable(host, 'Livia'));
  await accept(guest, 'Titus');
  await button(host, 'Remove Titus').click();
  await expect(guest.getByText('You no longer have a seat')).toBeVisible();
  await accept(guest, 'Titus, sorry');
  await expect(host.getByRole('list', { name: 'Guests' })).toContainText('Titus, sorry');
});
