import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/**/*.test.ts'],
    setupFiles: ['tests/support/seed.ts'],
    testTimeout: 60_000,
    // By default one core is left idle, which on a small machine is half of them.
    maxWorkers: '100%',
  },
});
