import { defineConfig } from 'vitest/config';

/** These share no state and no fake clock, and loading the rules afresh for each file would double their time. */
const RULES = ['tests/{kernel,caesar,republic,conformance}/**/*.test.ts'];

const HTTPS = ['tests/https/*.test.ts'];

const POSTGRES = ['tests/**/*postgres.test.ts'];

export default defineConfig({
  test: {
    setupFiles: ['tests/support/seed.ts'],
    testTimeout: 60_000,
    // By default one core is left idle, which on a small machine is half of them.
    maxWorkers: '100%',
    projects: [
      { extends: true, test: { name: 'rules', include: RULES, isolate: false } },
      {
        extends: true,
        test: { name: 'hosting', include: ['tests/**/*.test.ts'], exclude: [...RULES, ...HTTPS, ...POSTGRES] },
      },
      { extends: true, test: { name: 'postgres', include: POSTGRES, hookTimeout: 60_000 } },
      { extends: true, test: { name: 'https', include: HTTPS } },
    ],
  },
});
