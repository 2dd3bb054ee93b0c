import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { scratchFolder, serve } from '../support/cli.ts';
import { expect, test } from './fixtures.ts';
import { button, expectRound, senator, stepButton, twoPlayers } from './party.ts';

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();

async function photograph(page, name) {
  if (!process.env.IDES_SCREENSHOTS) return;
  for (const size of [{ width: 1440, height: 900 }, page.viewportSize()]) {
    await page.setViewportSize(size);
    await page.screenshot({
      path: `${process.env.IDES_SCREENSHOTS}/${name}-${size.width}.png`,
      animations: 'disabled',
    });
  }
}

async function exportGame(page) {
  await press(page, 'Table');
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Export to a file')]);
  return readFileSync(await download.path());
}

const openSaved = (page, buffer) =>
  page.locator('input[type="file"]').setInputFiles({ name: 'game.json', mimeType: 'application/json', buffer });

test('a seat changes hands in mid-game: the old page is shut out, and the newcomer plays', async ({
  page: host,
  device,
}) => {
  const guest = await twoPlayers(host, device);
  await stepButton(host, 2).click();
  await press(host, 'Players');
  await press(host, 'Change Titus’s seat');
  await press(host, 'Hand to a new person');
  await press(host, 'Hand it over');
  const link = await host.getByLabel('Invitation to Titus’s seat').inputValue();
  await photograph(host, 'players');
  await expect(guest.getByText('You no longer have a seat')).toBeVisible();
  await expect(stepButton(guest, 1)).toBeHidden();
  await photograph(guest, 'unseated');

  const newcomer = await device();
  await newcomer.goto(link);
  await newcomer.getByLabel('Your name').fill('Julia');
  await photograph(newcomer, 'invitation');
  await press(newcomer, 'Accept and join');
  await stepButton(newcomer, 1).click();
  await expect(senator(guest, 'Julia')).toContainText('on II, after +1');
  await guest.goto(link);
  await expect(guest.getByText('has been used or withdrawn')).toBeVisible();
});

test('the tab tells of a turn and a pause, and the finished game is exported and read', async ({
  page: host,
  device,
}) => {
  await host.emulateMedia({ reducedMotion: 'reduce' });
  const guest = await twoPlayers(host, device);
  await expect(guest).toHaveTitle(/^Your turn/);
  await stepButton(guest, 1).click();
  await expect(guest).toHaveTitle(/^Kill Caesar/);
  await press(guest, 'Players');
  await press(guest, 'Vote for this new host');
  await press(host, 'I am here');
  await expect(button(guest, 'Withdraw my vote')).toBeHidden();

  await press(host, 'Table');
  await host.getByLabel('Over days').click();
  await expect(guest.getByRole('timer')).toHaveText(/^(2 days|1 day 23 hours) until/);
  await photograph(host, 'table');
  await press(host, 'Pause the game');
  await expect(guest).toHaveTitle(/^Paused/);
  await expect(guest.getByText('until Livia resumes')).toBeVisible();
  await photograph(host, 'paused');
  await press(host, 'Resume');
  await stepButton(host, 2).click();
  await expect(guest).toHaveTitle(/^Your turn/);
  await expectRound(host, 'II');
  for (const page of [host, guest]) await stepButton(page, -1).click();
  await expect(button(host, /Play again/)).toBeVisible();

  const file = await exportGame(host);
  await guest.goto('/');
  await openSaved(guest, Buffer.from(file.toString().replace('Titus', 'Tytus')));
  await expect(guest.getByRole('alert')).toContainText('do not match its checksum');
  await openSaved(guest, file);
  await expect(guest.getByRole('region', { name: 'Round by round' }).getByRole('row', { name: 'Titus' })).toHaveText(
    /\+1−1$/,
  );
  await photograph(guest, 'saved-caesar');
});

test('a guarded server asks for its password, tests a webhook, and exports a Republic to read', async ({ page }) => {
  const mock = createServer((_, response) => response.writeHead(400).end()).listen(0, '127.0.0.1');
  await once(mock, 'listening');
  const hook = `http://127.0.0.1:${(mock.address() as { port: number }).port}`;
  const folder = scratchFolder();
  const flags = ['--password', 'alea', '--alert-hosts', hook, '--public-url', 'https://rome.test'];
  const server = await serve(['--port', '0', '--database', join(folder.path, 'ides.sqlite'), ...flags]);
  try {
    await page.goto(`http://ides.test:${server.port}`);
    await page.getByLabel('Server password').first().fill('iacta');
    await press(page, 'Open a table for friends');
    await expect(page.getByRole('alert')).toHaveText('That is not this server’s password.');
    await page.getByLabel('Server password').last().fill('alea');
    await press(page, 'Set up a game');
    await page.getByLabel('Over days').click();
    await page.getByLabel(/^Designed statesmen/).uncheck();
    await press(page, 'Open the table and invite');
    await expect(page.getByLabel('Invitation link')).toHaveValue(/^https:\/\/rome\.test\/t\//);
    await expect(page.getByLabel('Over days')).toBeChecked();

    await press(page, 'Alerts');
    await expect(page.getByText('this page came over plain HTTP')).toBeVisible();
    await page.getByLabel('Webhook address').fill(`${hook}/hook`);
    await press(page, 'Add the webhook');
    await press(page, 'Send a test');
    await expect(page.getByRole('alert')).toContainText('status 400');
    await photograph(page, 'alerts');
    await press(page, 'Close');

    await press(page, 'Start with 6');
    await expect(page.getByRole('timer')).toBeVisible();
    const file = await exportGame(page);
    await page.goto(`http://ides.test:${server.port}`);
    await openSaved(page, file);
    await press(page, 'Chronicle');
    await expect(page.locator('.annals li').first()).toBeVisible();
    await photograph(page, 'saved-republic');
  } finally {
    await server.stop();
    mock.close();
    folder.remove();
  }
});
