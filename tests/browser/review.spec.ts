import { readFileSync } from 'node:fs';
import { expect, expectAccessible, test } from './fixtures.ts';
import { button, stepButton } from './party.ts';

const MARKUP = '<img src=x>';
const reviewOn = (page) => page.getByRole('region', { name: 'The review' });

/** Plays these rounds through the API, and gives each seat’s personal link. */
async function playedOut({ url }, names, rounds) {
  async function post(path, body, token) {
    const headers = { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) };
    const response = await fetch(`${url}/api/tables${path}`, { method: 'POST', headers, body: JSON.stringify(body) });
    expect(response.ok).toBe(true);
    return response.json();
  }
  const { table, token } = await post('', { game: 'caesar', seats: names.length, name: names[0] });
  const tokens = [token];
  for (const name of names.slice(1)) tokens.push((await post(`/${table}/seats`, { name })).token);
  await post(`/${table}/start`, {}, token);
  for (const [round, picks] of rounds.entries()) {
    const decision = `pick-1-${round + 1}`;
    for (const [seat, step] of picks.entries())
      await post(
        `/${table}/actions`,
        { key: crypto.randomUUID(), decision, action: { type: 'pick', step } },
        tokens[seat],
      );
  }
  return tokens.map((one) => `/t/${table}#seat=${one}`);
}

test('a review fetches only its own odds, starts with the reader, and can be read from a saved game', async ({
  page,
  server,
}) => {
  const tables = [];
  page.on('request', (request) => tables.push(...(/\/assets\/(\d)-/.exec(request.url())?.slice(1) ?? [])));
  const links = await playedOut(
    server,
    [MARKUP, 'Livia', 'Titus'],
    [
      [1, 2, 0],
      [2, 1, 1],
      [1, 2, 0],
    ],
  );
  await page.goto(links[1]);
  await expect(button(page, 'Review the picks')).toBeVisible();
  expect(tables).toEqual([]);
  await button(page, 'Review the picks').click();

  const review = reviewOn(page);
  await expect(review).toContainText('With 3 senators the game is solved');
  expect(tables).toEqual(['3']);
  await expect(review.getByRole('status')).toHaveText(/^Livia gave up 0\.\d\d glory.*\+2 in round III\.$/);
  await expect(review.locator('.picked').first()).toHaveText('+2 picked 25% worth 0.31');
  await expect(
    page.getByRole('region', { name: 'What each pick cost' }).getByRole('row', { name: 'Titus' }),
  ).toContainText('0 50%');
  await expectAccessible(page);
  await review.getByLabel('Senator').selectOption(MARKUP);
  await expect(review.getByRole('status')).toContainText(MARKUP);

  await page.getByRole('button', { name: 'Table', exact: true }).click();
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Export to a file').click()]);
  const buffer = readFileSync(await download.path());
  tables.length = 0;
  await page.goto('/');
  await page.locator('input[type="file"]').setInputFiles({ name: 'game.json', mimeType: 'application/json', buffer });
  await expect(button(page, 'Review the picks')).toBeVisible();
  expect(tables).toEqual([]);
  await button(page, 'Review the picks').click();
  await expect(review.getByRole('status')).toContainText('Livia gave up');
  expect(tables).toEqual(['3']);
});

test('pass and play seats cunning bots, and a crowd’s review says that it is approximate', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto('/');
  await button(page, 'Pass and play').click();
  await button(page, 'People: fewer').click();
  for (let bots = 0; bots < 21; bots++) await button(page, 'Bots: more').click();
  await page.getByRole('dialog').getByRole('radio', { name: 'Cunning' }).check();
  const [start] = await Promise.all([page.waitForRequest(/\/start$/), button(page, 'Start with 23').click()]);
  expect(start.postDataJSON()).toEqual({ bot: 'cunning' });

  for (const [round, step] of [0, 2, 1].entries()) {
    for (const _ of ['Senator I', 'Senator II']) {
      await button(page, 'Nobody is looking').click();
      if (round === 0) await button(page, 'Skip').click();
      await stepButton(page, step).click();
    }
  }
  await button(page, 'Review the picks').click();
  await expect(reviewOn(page)).toContainText('not solved for 23 senators');
  await expect(page.getByRole('region', { name: 'What each pick cost' }).getByRole('row')).toHaveCount(24);
});
