import { defineConfig } from 'vitest/config';
import { sourceAliases } from './sources.js';

export default defineConfig({
  resolve: { alias: sourceAliases },
  test: {
    include: ['{src,test}/**/*.test.ts'],
    // Turbo already runs the suites side by side, and no suite keeps state in a module.
    pool: 'threads',
    maxWorkers: 1,
    isolate: false,
    testTimeout: 120_000,
  },
});
