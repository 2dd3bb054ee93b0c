import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { attempt } from './shell.js';

/** The first of these programs on the PATH, or else the first of `elsewhere` that exists. */
export function findProgram(names, elsewhere = []) {
  const onPath = (process.env.PATH ?? '').split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  return [...onPath, ...elsewhere].find(existsSync);
}

/** Installs Debian's packages, where that can be done without asking. */
export function installPackages(packages, announcement) {
  if (process.getuid?.() !== 0 || !existsSync('/etc/debian_version')) return;
  console.error(announcement);
  attempt(`apt-get update -qq && apt-get install -y -qq --no-install-recommends ${packages}`, {
    env: { DEBIAN_FRONTEND: 'noninteractive' },
    stdout: 'ignore',
  });
}
