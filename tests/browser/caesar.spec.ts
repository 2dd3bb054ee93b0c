import { expect, expectAccessible, test } from './fixtures.ts';
import { accept, button, expectRound, openTable, senator, stepButton, twoPlayers } from './party.ts';

const MARKUP = '<img src=x onerror=alert(1)>';

test('three phones play a whole game and play again, with the room watching', async ({ page: host, device }) => {
  const [byLink, byCode, room] = [
    await device(),
    await device(),
    await device({ viewport: { width: 1600, height: 900 } }),
  ];
  const phones = [host, byLink, byCode];
  const link = await openTable(host, 'Livia');
  expect(await host.evaluate(() => isSecureContext)).toBe(false);
  await expect(host.getByRole('img', { name: 'QR code of the invitation' })).toBeVisible();

  await byLink.goto(link);
  await expect(byLink.getByText('To everyone except Caesar')).toBeVisible();
  await expect(byLink.getByRole('listitem')).toHaveCount(23);
  await expectAccessible(byLink);
  await accept(byLink, 'Titus');

  await room.goto(`${link}/screen`);
  await byCode.goto('/');
  await byCode.getByLabel('Table code').fill((await room.locator('.table-code').innerText()).toLowerCase());
  await button(byCode, 'Join').click();
  await expect(byCode.getByText('To everyone except Caesar')).toBeVisible();
  await accept(byCode, MARKUP);
  await expect(button(byCode, /^Start/)).toHaveCount(0);
  for (const page of [host, room]) await expectAccessible(page);

  await button(host, 'Start with 3').click();
  await expect(button(host, 'Skip')).toBeVisible();
  await expectAccessible(host);
  await button(host, 'Skip').click();
  await button(byLink, 'He owes me money').click();
  await button(byCode, 'I fear for the Republic').click();

  await expect(stepButton(host, -1)).toBeDisabled();
  await expect(stepButton(host, -1)).toContainText('no going back');
  await stepButton(host, 1).click();
  await expect(senator(room, 'Livia')).toContainText('picked');
  const seenByRoom = await room.locator('main').innerHTML();
  await stepButton(host, 2).click();
  await expect(host.getByText('You can still change')).toBeVisible();
  await expectAccessible(host);
  expect(await room.locator('main').innerHTML()).toBe(seenByRoom);
  await stepButton(byLink, 1).click();
  await stepButton(byCode, 0).click();

  for (const [round, steps] of Object.entries({ II: [1, 2, 1], III: [2, 1, 0] })) {
    for (const [seat, page] of phones.entries()) {
      await expectRound(page, round);
      await expect(page.getByText('You picked that last round.')).toBeVisible();
      await stepButton(page, steps[seat]).click();
    }
  }

  await expect(room.getByText('23 blows')).toBeVisible();
  await expect(room.getByText('You too, Titus?')).toBeVisible();
  await expect(host.getByText('You struck for liberty')).toBeVisible();
  await expect(byLink.getByText('first in the queue of creditors')).toBeVisible();
  await expect(byCode.getByText('Your memoirs')).toBeVisible();
  await expect(host.getByRole('region', { name: 'Round by round' }).getByRole('row', { name: MARKUP })).toHaveText(
    /0\+10$/,
  );
  await expect(host.locator('img')).toHaveCount(0);
  for (const page of [host, room]) await expectAccessible(page);

  await button(host, /Play again/).click();
  for (const page of phones) await stepButton(page, 2).click();
  await expect(byLink.getByRole('heading', { name: 'The guards notice' })).toBeVisible();
  const tally = byLink.getByRole('region', { name: 'The evening’s glory' });
  await expect(tally.getByRole('columnheader')).toHaveText(['Senator', 'Total', 'Game 2 for real', 'Game 1 practice']);
  await expect(tally.getByRole('row', { name: 'Titus' }).getByRole('cell')).toHaveText(['1', '–', '1']);
});

test('one click starts a game against bots, which the home page then lists', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto('/');
  await button(page, 'Play against bots').click();
  await button(page, 'Skip').click();
  const again = button(page, /Play again/);
  const boldest = page.getByRole('group', { name: 'Your step' }).getByRole('button', { disabled: false }).last();
  await expect(async () => {
    if (await boldest.isVisible()) await boldest.click({ timeout: 1000 });
    await expect(again).toBeVisible({ timeout: 200 });
  }).toPass({ intervals: [0], timeout: 60_000 });

  await page.getByRole('link', { name: 'Ides' }).click();
  await expect(page.getByRole('link', { name: /1 game played/ })).toContainText('Brutus, Casca');
  await expectAccessible(page);
});

test('a device passed round never shows a pick that has been made', async ({ page }) => {
  await page.goto('/');
  await button(page, 'Pass and play').click();
  await button(page, 'People: fewer').click();
  await page.getByLabel('Name of player 1').fill('Livia');
  await page.getByLabel('Name of player 2').fill('Titus');
  await expectAccessible(page);
  await button(page, 'Start with 2').click();

  async function takeTurn(name, step, motive) {
    await expect(page.locator('.handover.panel').getByRole('heading')).toHaveText(name);
    await button(page, 'Nobody is looking').click();
    if (motive) await button(page, motive).click();
    await stepButton(page, step).click();
  }
  await takeTurn('Livia', 2, 'Skip');
  await page.getByText('Change a pick:').getByRole('button', { name: 'Livia' }).click();
  await expect(stepButton(page, 2)).toHaveAttribute('aria-pressed', 'false');
  await stepButton(page, 1).click();
  await expect(button(page, 'Nobody is looking')).toBeVisible();
  await expectAccessible(page);
  await takeTurn('Titus', 2, 'He owes me money');
  await expect(senator(page, 'Livia')).toContainText('on II, after +1');
  await takeTurn('Livia', -1);
  await takeTurn('Titus', -1);

  await expect(page.getByRole('heading', { name: 'The plot is dropped' })).toBeVisible();
  await expect(page.getByText('from inside the system')).toBeVisible();
  await expect(page.getByText('slow payers')).toBeVisible();
});

test('the rules fit on one screen of a small phone', async ({ page, device }) => {
  await page.setViewportSize({ width: 375, height: 640 });
  await twoPlayers(page, device);
  await expect(stepButton(page, 2)).toBeInViewport({ ratio: 1 });
  await button(page, 'Rules').click();
  await expect(page.getByText('so the fewer the better')).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
});

test('the whole board and every pick stay on the smallest phone, either way up', async ({ page }) => {
  await page.goto('/');
  await button(page, 'Pass and play').click();
  await button(page, 'Start with 3').click();
  await button(page, 'Nobody is looking').click();
  await button(page, 'Skip').click();
  for (const size of [
    { width: 320, height: 568 },
    { width: 667, height: 375 },
  ]) {
    await page.setViewportSize(size);
    await page.evaluate(() => scrollTo(0, 0));
    await expect(page.getByRole('img', { name: /Senator I on I/ })).toBeInViewport({ ratio: 1 });
    await expect(stepButton(page, 2)).toBeInViewport({ ratio: 1 });
  }
});

test('the keyboard keeps its place from one round to the next', async ({ page, device }) => {
  const guest = await twoPlayers(page, device);
  await stepButton(guest, 0).click();
  await stepButton(page, 2).press('Enter');
  await expectRound(page, 'II');
  await expect(page.locator(':focus').getByRole('group', { name: 'Your step' })).toBeVisible();
  await page.keyboard.press('Tab');
  await expect(stepButton(page, -1)).toBeFocused();
});

test('a wrong code, table or address says so', async ({ page }) => {
  await page.goto('/');
  await page.getByLabel('Table code').fill('aaaaaa');
  await button(page, 'Join').click();
  await expect(page.getByRole('alert')).toHaveText('No table has the code "aaaaaa".');
  await page.goto('/t/nowhere');
  await expect(page.getByRole('heading', { name: 'No such table' })).toBeVisible();
  await page.goto('/nowhere');
  await expect(page.getByRole('heading', { name: 'Not this road' })).toBeVisible();
});
