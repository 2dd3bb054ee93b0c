import { readFileSync } from 'node:fs';

/** The first group of each match in a file. */
export const matchesIn = (file, pattern) => [...readFileSync(file, 'utf8').matchAll(pattern)].map(([, found]) => found);
