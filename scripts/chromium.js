import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { attempt } from './shell.js';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];
const APPS = [
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
];
const INSTALL = 'apt-get update -qq && apt-get install -y -qq --no-install-recommends chromium';

export const HOW_TO_INSTALL = 'Install it (on Debian: sudo apt-get install chromium), or set CHROMIUM to its path.';

export function findChromium() {
  const onPath = (process.env.PATH ?? '').split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)));
  return (process.env.CHROMIUM ? [process.env.CHROMIUM] : [...onPath, ...APPS]).find(existsSync);
}

/** Chromium's path, after installing it if that can be done without asking. */
export function ensureChromium() {
  const canInstall = !process.env.CHROMIUM && process.getuid?.() === 0 && existsSync('/etc/debian_version');
  if (!findChromium() && canInstall) {
    console.error('Installing Chromium for the browser tests.');
    attempt(INSTALL, { env: { DEBIAN_FRONTEND: 'noninteractive' }, stdout: 'ignore' });
  }
  return findChromium();
}
