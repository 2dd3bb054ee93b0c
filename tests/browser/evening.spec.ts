import { readFileSync } from 'node:fs';
import { clientOf } from '../support/client.ts';
import { expect, expectAccessible, photograph, test } from './fixtures.ts';
import { accept, button, expectRound, openTable, senator, stepButton, twoPlayers } from './party.ts';

test.use({ reducedMotion: 'reduce' });

const AGAIN = 'That was practice. Play again';
const tally = (page) => page.getByRole('region', { name: 'The evening’s glory' }).locator('tbody tr');
const nextGame = (page) => page.getByRole('region', { name: 'The next game' });

/** Each round's picks are in the order of the phones. */
async function play(phones, rounds) {
  for (const [index, steps] of rounds.entries()) {
    for (const [place, page] of phones.entries()) {
      await expectRound(page, ['I', 'II', 'III'][index]);
      await stepButton(page, steps[place]).click();
    }
  }
}

test('an evening in which two people arrive and one leaves', async ({ page: livia, device }) => {
  const phone = () => device({ reducedMotion: 'reduce' });
  const titus = await twoPlayers(livia, phone);
  const [gaia, cato] = [await phone(), await phone()];

  await gaia.goto(livia.url());
  await expect(gaia.getByText('You play from the next game.')).toBeVisible();
  await photograph(gaia, 'late-invitation');
  await gaia.getByLabel('Your name', { exact: true }).fill('Gaia');
  await button(gaia, 'Accept and join').click();
  await expect(gaia.getByText('You are in, and play from the next game.')).toBeVisible();
  await expect(stepButton(gaia, 1)).toBeHidden();
  await expect(titus.getByText('Waiting for the next game: Gaia.')).toBeVisible();
  await photograph(gaia, 'waiting');

  await play(
    [livia, titus],
    [
      [2, 1],
      [1, 0],
      [2, 1],
    ],
  );
  await expect(gaia.getByText('Titus stood nearest')).toBeVisible();
  await expect(gaia.locator('.epilogue')).toHaveCount(0);
  await button(livia, AGAIN).click();
  await button(gaia, 'He owes me money').click();
  await expect(gaia.getByText('Last game: Caesar fell, and Titus took the glory.')).toBeVisible();
  await photograph(gaia, 'tally-in-play');
  await play(
    [livia, titus, gaia],
    [
      [2, 0, 2],
      [1, 2, 1],
      [2, 0, 2],
    ],
  );

  await cato.goto('/');
  await button(titus, 'Invite a friend').click();
  await cato.getByLabel('Table code').fill(await titus.locator('.table-code').innerText());
  await button(cato, 'Join').click();
  await expect(cato.getByText('To everyone except Caesar')).toBeVisible();
  await cato.getByLabel('Your name', { exact: true }).fill('Cato');
  await button(cato, 'Accept and join').click();
  await button(titus, 'Leave').click();
  await photograph(titus, 'leaving');
  await button(titus, 'Leave the party').click();
  await expect(titus.getByText('You no longer have a seat')).toBeVisible();

  await button(livia, 'Add a bot').click();
  await button(livia, 'Seat the bot').click();
  await expect(nextGame(livia).getByRole('listitem')).toHaveText([/Livia/, /Gaia/, /Cato/, /Casca/]);
  await expect(livia.getByRole('region', { name: 'Round by round' })).toContainText('Titus');
  await nextGame(livia).scrollIntoViewIfNeeded();
  await photograph(livia, 'between-games');
  await expectAccessible(livia);
  await button(livia, 'Remove Casca').click();
  await expect(nextGame(livia).getByRole('listitem')).toHaveCount(3);
  await button(livia, AGAIN).click();
  await button(cato, 'Skip').click();
  await play(
    [livia, gaia, cato],
    [
      [2, 1, 0],
      [1, 2, 1],
      [2, 1, 0],
    ],
  );
  await expect(gaia.getByText('first in the queue of creditors')).toBeVisible();
  await expect(tally(cato)).toHaveText([/^Gaia1.510.5$/, /^Titus left1–1$/, /^Livia0.5–0.5–$/, /^Cato––$/]);
  await tally(cato).last().scrollIntoViewIfNeeded();
  await photograph(cato, 'tally');
});

test('a device passed round keeps its host’s buttons, and its party changes too', async ({ page }) => {
  await page.goto('/');
  await button(page, 'Pass and play').click();
  for (const [index, name] of ['Livia', 'Titus', 'Cato'].entries()) {
    await page.getByLabel(`Name of player ${index + 1}`).fill(name);
  }
  await button(page, 'Start with 3').click();
  async function takeTurn(name, step, motive) {
    await expect(page.locator('.handover.panel').getByRole('heading')).toHaveText(name);
    await button(page, 'Nobody is looking').click();
    if (motive) await button(page, motive).click();
    await stepButton(page, step).click();
  }
  await takeTurn('Livia', 1, 'He owes me money');

  await button(page, 'Table').click();
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Export to a file').click()]);
  const file = readFileSync(await download.path(), 'utf8');
  expect([JSON.parse(file).view.pick, file.includes('debt')]).toEqual([null, false]);
  await button(page, 'Close').click();

  await button(page, 'Players').click();
  await expect(button(page, /^Call the caretaker for/)).toHaveText([/Livia/, /Titus/, /Cato/]);
  await photograph(page, 'shared-players');
  await button(page, 'Change Cato’s seat').click();
  await button(page, 'Make host').click();
  await button(page, 'Pass on my role').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await takeTurn('Titus', 1, 'Skip');
  await takeTurn('Cato', 1, 'Skip');

  await button(page, 'Remove Livia').click();
  await button(page, 'Clear the seat').click();
  await button(page, 'Add a player here').click();
  await page.getByLabel('New player’s name').fill('Gaia');
  await button(page, 'Seat the player').click();
  await expect(nextGame(page).getByRole('listitem')).toHaveText([/Titus/, /Cato/, /Gaia/]);
  await button(page, AGAIN).click();
  await takeTurn('Titus', 2);
  await button(page, 'Players').click();
  await button(page, 'Call the caretaker for Cato').click();
  await expect(page.getByText('The caretaker is playing for Cato.')).toBeVisible();
  await takeTurn('Gaia', 0, 'Skip');
  await expect(senator(page, 'Titus')).toContainText('on III, after +2');
});

test('a join counts once, though its answers are lost or it is made in two tabs', async ({ page: host, device }) => {
  const link = await openTable(host, 'Livia');
  const guest = await device();
  const otherTab = await guest.context().newPage();
  await guest.route('**/seats', (route) =>
    route.fetch({ url: route.request().url().replace('ides.test', '127.0.0.1') }).then(() => route.abort()),
  );
  for (const tab of [otherTab, guest]) await tab.goto(link);
  await guest.getByLabel('Your name', { exact: true }).fill('Titus');
  await button(guest, 'Accept and join').click();
  await expect(guest.getByText('The server cannot be reached.')).toBeVisible();
  await accept(otherTab, 'Titus again');
  await expect(guest.getByText('You are in.')).toBeVisible();
  await expect(host.getByRole('list', { name: 'Guests' }).getByRole('listitem')).toHaveText([/Livia/, /Titus/]);
});

test('a pick made for a player is named, though it ends the game, and a pause has a way out', async ({
  page: host,
  device,
  server,
}) => {
  const guest = await twoPlayers(host, device);
  await button(host, 'Table').click();
  await button(host, 'Pause the game').click();
  await button(guest, 'Has Livia gone?').click();
  await expect(guest.getByText(/Unless Livia appears by .*, the host’s role passes to you/)).toBeVisible();
  await button(host, 'Resume').click();

  const [{ table: id, tokens }] = await host.evaluate(() => JSON.parse(localStorage.getItem('ides.tables')));
  const table = clientOf(server.url).tableAt({ table: id, tokens });
  for (let { wait } = await table.state(); wait; { wait } = await table.state()) {
    await table.post('move-on', { wait: wait.id }, 0);
  }
  const step = { '-1': '−1', 0: '0', 1: '+1', 2: '+2' }[(await table.state()).view.lastPicks[1]];
  await expect(guest.locator('.epilogue')).toContainText(`a pick was made for you: ${step}.`);
});
