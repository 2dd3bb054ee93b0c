import { otherBusiness } from '../republic/phases/senate/sitting.ts';
import { expect, expectAccessible, photograph, test } from './fixtures.ts';
import { button, stepButton } from './party.ts';
import { stage } from './republic/staging.ts';

/** Fails such requests until "Try again" is next pressed, so that the page's own retries cannot mend it first. */
async function failUntilRetried(page, address) {
  let failing = true;
  await page.route(address, async (route) => {
    failing &&= !(await page.evaluate(() => window.retried).catch(() => true));
    await (failing ? route.abort() : route.continue());
  });
  await page.evaluate(() => {
    window.retried = false;
  });
  return async (message, name) => {
    await expect(page.getByRole('alert')).toContainText(message);
    await photograph(page, name);
    await button(page, 'Try again').evaluate((element) => {
      window.retried = true;
      element.click();
    });
  };
}

test('pass and play says when its hand-over or its review cannot be fetched, and tries again', async ({ page }) => {
  let socketsFail = false;
  await page.routeWebSocket(/\/live$/, (socket) => (socketsFail ? socket.close() : socket.connectToServer()));
  await page.goto('/');
  await button(page, 'Pass and play').click();
  await button(page, 'People: fewer').click();
  let retry = await failUntilRetried(page, /\/api\/tables\/[^/]+$/);
  await button(page, 'Start with 2').click();
  await retry('cannot be reached', 'failed-hands');

  socketsFail = true;
  await button(page, 'Nobody is looking').click();
  await expect(page.getByRole('alert')).toContainText('cannot be reached');
  await button(page, 'Try again').click();
  socketsFail = false;

  retry = await failUntilRetried(page, /\/events\?/);
  for (const [turn, step] of [1, 2, -1, -1].entries()) {
    await button(page, 'Nobody is looking').click();
    if (turn < 2) await button(page, 'Skip').click();
    await stepButton(page, step).click();
  }
  await retry('cannot be reached', 'failed-picks');

  await page.route(/\/assets\/Review-.*\.js/, (route) => route.abort());
  await button(page, 'Review the picks').click();
  await expect(page.getByRole('alert')).toContainText('could not be fetched');
  await page.unrouteAll();
  await Promise.all([page.waitForEvent('load'), button(page, 'Try again').click()]);
  await button(page, 'Review the picks').click();
  await expect(page.getByRole('region', { name: 'The review' })).toBeVisible();
});

test('a pane or a dialog that cannot be fetched leaves the Republic’s table standing', async ({ page, server }) => {
  const { links } = await stage(server, otherBusiness({ goOn: true }).state);
  await page.goto(links[0]);
  await expect(page.getByRole('heading', { name: 'Put a motion' })).toBeVisible();
  await page.route(/\/(assets|api)\//, (route) => route.abort());

  await button(page, 'Players').click();
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('could not be fetched');
  await expectAccessible(page);
  await button(page, 'Close').click();
  await button(page, /^Deals/).click();
  await button(page, 'Try again').click();
  await expect(page.getByRole('alert')).toContainText('The server cannot be reached');
  await photograph(page, 'failed-pane');

  await page.unrouteAll();
  await Promise.all([page.waitForEvent('load'), button(page, 'Try again').click()]);
  await button(page, /^Deals/).click();
  await expect(page.getByRole('region', { name: 'Deals' })).toBeVisible();
});
