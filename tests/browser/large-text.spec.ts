import { expect, test } from './fixtures.ts';
import { button, openTable, stepButton } from './party.ts';
import { SCENES } from './republic/scenes.ts';
import { stage } from './republic/staging.ts';

test.use({ reducedMotion: 'reduce' });

/** Runs in the page. Whatever reaches past the edge of the screen, unless it is in a strip that is made to scroll. */
function overhanging() {
  const inStrip = (element) => {
    const holder = element.parentElement;
    if (!holder) return false;
    const clips =
      getComputedStyle(holder).overflowX !== 'visible' && !holder.matches('.pane, dialog, .chronicle *:has(h2, h3)');
    return clips || inStrip(holder);
  };
  const edge = document.documentElement.clientWidth + 1;
  const hangs = (element) => {
    const { left, right, width } = element.getBoundingClientRect();
    const spills = getComputedStyle(element).overflowX === 'visible' && left + element.scrollWidth > edge;
    return width > 1 && (right > edge || left < -1 || spills) && !inStrip(element);
  };
  const all = [...(document.querySelector('dialog') ?? document.body).querySelectorAll(':not(svg *)')].filter(hangs);
  const named = (element) => `${element.localName}.${element.getAttribute('class') ?? ''}`;
  const deepest = all.filter((element) => !all.some((other) => other.parentElement === element));
  return [
    ...new Set(deepest.map((one) => [one.parentElement.parentElement, one.parentElement, one].map(named).join(' > '))),
  ];
}

async function expectToFit(page, name) {
  await page.evaluate(() => document.documentElement.style.setProperty('font-size', '200%'));
  for (const width of [320, 390]) {
    await page.setViewportSize({ width, height: 844 });
    expect.soft(await page.evaluate(overhanging), `${name} at ${width}`).toEqual([]);
    if (process.env.IDES_SCREENSHOTS && width === 320) {
      const path = `${process.env.IDES_SCREENSHOTS}/large-${name.replace(/\W+/g, '')}.png`;
      await page.screenshot({ path, fullPage: true, clip: { x: 0, y: 0, width, height: 5000 } });
    }
  }
}

test('with text at twice its size, the home page and the tools fit a phone', async ({ page }) => {
  const rolls = { '/assassination': 'Roll the dice', '/battle': '14', '/persuasion': '7', '/speech': '5' };
  for (const path of ['/', '/guide', '/statesman', '/saved', '/nowhere', ...Object.keys(rolls)]) {
    await page.goto(path);
    await expect(page.getByRole('heading').first()).toBeVisible();
    if (rolls[path]) await page.getByRole('button', { name: rolls[path], exact: true }).click();
    await page.evaluate(() => {
      for (const details of document.querySelectorAll('details')) details.open = true;
    });
    await expectToFit(page, path);
  }
  for (const opener of ['Set up a game', 'Pass and play']) {
    await page.goto('/');
    await button(page, opener).click();
    await expect(page.getByRole('dialog')).toBeVisible();
    await expectToFit(page, opener);
  }
});

test('with text at twice its size, Kill Caesar fits a phone', async ({ page }) => {
  await openTable(page, 'Livia Drusilla');
  await expectToFit(page, 'lobby');
  await page.goto('/');
  await expect(page.getByRole('link', { name: /gathering/ })).toBeVisible();
  await expectToFit(page, 'your tables');
  await button(page, 'Pass and play').click();
  await button(page, 'People: fewer').click();
  await button(page, 'Start with 2').click();
  for (const seat of [1, 2]) {
    await button(page, 'Nobody is looking').click();
    await button(page, 'Skip').click();
    await expect(stepButton(page, 2)).toBeVisible();
    await expectToFit(page, `pick ${seat}`);
    await stepButton(page, 2).click();
  }
  await expect(button(page, /Play again/)).toBeVisible();
  await expectToFit(page, 'ending');
});

test('with text at twice its size, the Republic fits a phone and its tabs stand apart', async ({ page, server }) => {
  for (const type of ['redistribute', 'persuade', 'vote', 'play-bodyguards', 'propose']) {
    await page.goto((await stage(server, SCENES[type]().state)).links[0]);
    await expect(page.locator('.asking')).toBeVisible();
    await expectToFit(page, type);
  }
  const tabs = await page.getByRole('navigation', { name: 'Parts of the table' }).getByRole('button').all();
  for (const tab of tabs) {
    await tab.click();
    await page.waitForLoadState('networkidle');
    await expectToFit(page, await tab.innerText());
    const room = await tab.evaluate((one) => {
      const words = new Range();
      words.selectNode(one.firstChild);
      return one.clientWidth - words.getBoundingClientRect().width;
    });
    expect(room).toBeGreaterThanOrEqual(8);
  }
  for (const opener of [...(await page.locator('.masthead button').all()), page.locator('.gauge').first()]) {
    await opener.click();
    await expect(page.getByRole('dialog')).toBeVisible();
    await expectToFit(page, `dialog ${await opener.textContent()}`);
    await page.keyboard.press('Escape');
  }
});
