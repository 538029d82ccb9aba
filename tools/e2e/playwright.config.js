import { defineConfig } from '@playwright/test';
import { launchOptions } from './harness/chromium.js';

export default defineConfig({
  testDir: 'specs',
  timeout: 90_000,
  expect: { timeout: 20_000 },
  // Twice the cores of a small machine, since a test spends much of its time waiting for ticks.
  workers: 4,
  reporter: 'list',
  forbidOnly: true,
  // Without a GPU, each pixel costs processor time.
  use: { viewport: { width: 640, height: 400 }, launchOptions: launchOptions() },
});
