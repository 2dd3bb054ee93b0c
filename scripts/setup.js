import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { changedAt, root, step } from './shell.js';

const BUILD_INPUTS = ['src', 'package.json', 'package-lock.json', 'tsdown.config.ts', 'vite.config.ts'];

function packagesIn(lockfile) {
  const path = join(root, lockfile);
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')).packages : {};
}

export function ensureInstalled() {
  const installed = packagesIn('node_modules/.package-lock.json');
  const wanted = Object.entries(packagesIn('package-lock.json')).filter(([path, { optional }]) => path && !optional);
  if (wanted.every(([path, { version }]) => installed[path]?.version === version)) return;
  console.error('Installing. The first time, SQLite may take three minutes to compile.');
  step('npm ci --include=dev');
}

export function build() {
  console.error('Building.');
  step('tsdown --log-level error');
  step('vite build --logLevel warn', { NODE_ENV: 'production' });
}

export function ensureBuilt() {
  ensureInstalled();
  // The web app is built last, so its page dates a whole build.
  if (changedAt('dist/web/index.html') < Math.max(...BUILD_INPUTS.map(changedAt))) build();
}
