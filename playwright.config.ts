import { defineConfig } from '@playwright/test';
import { findChromium } from './scripts/chromium.js';

export default defineConfig({
  testDir: 'tests/browser',
  timeout: 120_000,
  expect: { timeout: 15_000 },
  workers: 2,
  forbidOnly: !!process.env.CI,
  reporter: 'list',
  use: {
    viewport: { width: 390, height: 844 },
    actionTimeout: 20_000,
    launchOptions: {
      executablePath: findChromium(),
      // Under a name other than localhost, a page is as insecure a context as it is on a home network.
      args: ['--host-resolver-rules=MAP ides.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1', '--no-proxy-server'],
    },
  },
});
