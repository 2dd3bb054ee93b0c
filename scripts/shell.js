import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

/** Runs a command line at the project's root and says whether it succeeded. */
export function attempt(command, { env = {}, stdout = 'inherit' } = {}) {
  const PATH = join(root, 'node_modules', '.bin') + delimiter + process.env.PATH;
  const options = {
    cwd: root,
    shell: true,
    stdio: ['ignore', stdout, 'inherit'],
    env: { ...process.env, PATH, ...env },
  };
  return spawnSync(command, options).status === 0;
}

/** Runs a setting-up step, or ends the script. Its output goes to standard error, clear of any result. */
export function step(command, env) {
  if (attempt(command, { env, stdout: process.stderr })) return;
  console.error(`This step failed: ${command}`);
  process.exit(1);
}

/** When a file, or anything in a folder, last changed; 0 if there is no such thing. */
export function changedAt(path) {
  const full = join(root, path);
  if (!existsSync(full)) return 0;
  const inside = statSync(full).isDirectory() ? readdirSync(full, { recursive: true }) : [];
  return Math.max(...['', ...inside].map((name) => statSync(join(full, name)).mtimeMs));
}
