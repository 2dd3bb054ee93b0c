import { join } from 'node:path';
import { root } from './shell.js';

/** Imports a TypeScript file of the checkout, which Node 20 cannot do by itself. That file can import nothing lazily. */
export async function importSource(path) {
  const { runnerImport } = await import('vite');
  return (await runnerImport(join(root, path), { root })).module;
}
