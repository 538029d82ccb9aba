import { fileURLToPath } from 'node:url';
import { defineConfig, mergeConfig } from 'vitest/config';
import { testSettings } from '../../config/test-settings.js';

const BUNDLED = ['net', 'asteroids', 'bacteria', 'platformer'].map((name) => `@playhead/${name}`);

/** Long runs that only compute. In CI they have just the time that other tests leave, and so no limit. */
export default mergeConfig(
  testSettings([], { areGames: true }),
  defineConfig({
    root: fileURLToPath(new URL('.', import.meta.url)),
    test: {
      name: 'sweeps',
      include: ['*.test.ts'],
      testTimeout: 0,
      hookTimeout: 0,
      deps: { optimizer: { ssr: { include: BUNDLED } } },
    },
  }),
);
