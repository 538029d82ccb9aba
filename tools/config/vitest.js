import { readFileSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { defineConfig } from 'vitest/config';
import { sourceAliases } from './sources.js';

const { dependencies, devDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));

const isApp = basename(resolve('..')) === 'apps';

/** Vitest calls a getter at each use of an import, so a game's long runs are faster on bundles. */
const bundled = ['core', 'physics', 'testing', 'audio']
  .map((name) => `@playhead/${name}`)
  .filter((name) => name in { ...dependencies, ...devDependencies });

export default defineConfig({
  resolve: { alias: sourceAliases },
  test: {
    include: ['{src,test}/**/*.test.ts'],
    // Turbo already runs the suites side by side, and no suite keeps state in a module.
    pool: 'threads',
    maxWorkers: 1,
    isolate: false,
    testTimeout: 120_000,
    deps: { optimizer: { ssr: { enabled: isApp, include: bundled, force: true } } },
  },
});
