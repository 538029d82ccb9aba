import { fileURLToPath } from 'node:url';
import { defineConfig, mergeConfig } from 'vitest/config';
import { testSettings } from '../../config/test-settings.js';

/** The tests of real servers, which are too slow for `npm test`. */
export default mergeConfig(
  testSettings([], { areGames: false }),
  defineConfig({
    root: fileURLToPath(new URL('.', import.meta.url)),
    test: { include: ['*.test.ts'], testTimeout: 600_000, hookTimeout: 120_000 },
  }),
);
