import { fileURLToPath } from 'node:url';
import { defaultExclude } from 'vitest/config';
import { sourceAliases } from './sources.js';

/** Vitest calls a getter at each use of an import, so a game's long runs are faster on bundles. */
const BUNDLED = ['core', 'physics', 'testing', 'audio'].map((name) => `@playhead/${name}`);

/** `npm test` leaves these to `npm run test:slow`. */
const SKIPPED = process.env.SKIP_SLOW_TESTS ? ['**/*.slow.test.ts'] : [];

/** Vitest's settings for the tests of these packages' folders. */
export function testSettings(folders, { areGames }) {
  return {
    resolve: { alias: sourceAliases },
    test: {
      include: folders.map((folder) => `${folder}/{src,test}/**/*.test.ts`),
      // macOS keeps a `._name` beside each file on some disks.
      exclude: [...defaultExclude, '**/._*', ...SKIPPED],
      // Files share a worker and its modules, which spares loading and warming them up again.
      pool: 'threads',
      maxWorkers: '100%',
      isolate: false,
      setupFiles: [fileURLToPath(new URL('restore-globals.js', import.meta.url))],
      testTimeout: 120_000,
      deps: { optimizer: { ssr: { enabled: areGames, include: BUNDLED, force: true } } },
    },
  };
}
