import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { scratchFolder, serve } from '../support/cli.ts';

export { expect };

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** Fails the test on an uncaught error, a breach of the content security policy, or a request to another host. */
function watchForFaults(context, faults) {
  context.on('weberror', (error) => faults.push(error.error().message));
  context.on('console', (message) => {
    if (/Content.Security.Policy/.test(message.text())) faults.push(message.text());
  });
  context.on('request', (request) => {
    if (/^https?:\/\/(?!(ides\.test|127\.0\.0\.1):)/.test(request.url())) faults.push(request.url());
  });
}

export const test = base.extend({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const folder = scratchFolder();
      const database = join(folder.path, 'ides.sqlite');
      const start = (port) => serve(['--port', port, '--database', database]);
      let running = await start('0');
      await use({
        url: running.url,
        port: running.port,
        database,
        crash: () => running.stop('SIGKILL'),
        restart: async () => {
          running = await start(running.port);
        },
      });
      await running.stop();
      folder.remove();
    },
    { scope: 'worker' },
  ],

  baseURL: ({ server }, use) => use(`http://ides.test:${server.port}`),

  faults: [
    async ({ context }, use) => {
      const faults = [];
      watchForFaults(context, faults);
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],

  /** Opens a page on another device: a browser context that shares nothing with the others. */
  device: async ({ browser, faults }, use) => {
    const contexts = [];
    await use(async (options = {}) => {
      const context = await browser.newContext(options);
      contexts.push(context);
      watchForFaults(context, faults);
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});

/** Nothing serious from axe and nothing wider than the screen, in light and in dark. */
export async function expectAccessible(page) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(AXE);
  const still = await page.evaluate(() => matchMedia('(prefers-reduced-motion: reduce)').matches);
  for (const colorScheme of ['dark', 'light']) {
    // Text in the middle of a fade has no contrast to measure.
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    const violations = await page.evaluate(async () => (await axe.run({ resultTypes: ['violations'] })).violations);
    const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
    expect(serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${colorScheme} ${id}: ${html}`))).toEqual([]);
  }
  await page.emulateMedia({ colorScheme: null, reducedMotion: still ? 'reduce' : null });
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
}

/** With IDES_SCREENSHOTS set to a folder, saves the page there at a desktop's width and at its own. */
export async function photograph(page, name) {
  if (!process.env.IDES_SCREENSHOTS) return;
  for (const size of [{ width: 1440, height: 900 }, page.viewportSize()]) {
    await page.setViewportSize(size);
    const path = `${process.env.IDES_SCREENSHOTS}/${name.replace(/\W+/g, '-')}-${size.width}.png`;
    await page.screenshot({ path, animations: 'disabled' });
  }
}
