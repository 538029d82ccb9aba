import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { findChromium } from './harness/chromium.js';

if (!findChromium()) {
  const rule = '!'.repeat(78);
  console.error(`${rule}
THE BROWSER TESTS WERE SKIPPED: no Chromium was found.
Install one (on Debian: apt-get install chromium), or set CHROMIUM to its path.
${rule}`);
  process.exit(process.env.CI === 'true' ? 1 : 0);
}

const playwright = createRequire(import.meta.url).resolve('@playwright/test/cli');
const words = [playwright, 'test', ...process.argv.slice(2)];
process.exit(spawnSync(process.execPath, words, { stdio: 'inherit' }).status ?? 1);
