import { defineConfig } from '@playwright/test';
import { launchOptions } from './harness/chromium.js';

export default defineConfig({
  testDir: 'specs',
  // `npm test` leaves these to `npm run test:slow`.
  grepInvert: process.env.SKIP_SLOW_TESTS ? /[.@]slow/ : undefined,
  timeout: 90_000,
  expect: { timeout: 20_000 },
  workers: 2,
  // A busy machine can reorder a browser's events. A test that needs its second try is listed as flaky.
  retries: 1,
  reporter: 'list',
  forbidOnly: true,
  // Without a GPU, each pixel costs processor time.
  use: { viewport: { width: 640, height: 400 }, launchOptions: launchOptions() },
});
