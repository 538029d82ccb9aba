// Plays every game's recorded run on four JavaScript engines: `npm run test:engines`.

import { join } from 'node:path';
import { chromium } from '@playwright/test';
import puppeteer from 'puppeteer-core';
import { runnerImport } from 'vite';
import { sourceAliases } from '../../config/sources.js';
import { findBrowser } from '../harness/browsers.js';
import { launchOptions } from '../harness/chromium.js';
import { repository, servePage } from '../harness/serve.js';
import { evaluateInWebKit } from './webkit.js';

const FIXTURE = 'tools/e2e/fixtures/engines';
const PLAY = 'window.playRecordedRuns()';

async function playIn(browser, url) {
  try {
    const page = await browser.newPage();
    await page.goto(url);
    return await page.evaluate(PLAY);
  } finally {
    await browser.close();
  }
}

const engines = {
  async Node() {
    const file = join(repository, FIXTURE, 'recorded-runs.ts');
    const { module } = await runnerImport(file, { resolve: { alias: sourceAliases } });
    return module.playRecordedRuns();
  },
  Chromium: async (url) => playIn(await chromium.launch(launchOptions()), url),
  async Firefox(url) {
    const executablePath = findBrowser('firefox');
    if (!executablePath) throw new Error('Not found (on Debian: apt-get install firefox-esr)');
    return playIn(await puppeteer.launch({ browser: 'firefox', executablePath }), url);
  },
  WebKit: (url) => evaluateInWebKit(url, PLAY),
};

const server = await servePage(FIXTURE);
for (const [name, play] of Object.entries(engines)) {
  console.log(name);
  try {
    for (const { game, ticks, hash, recorded } of await play(server.url)) {
      const verdict = hash === recorded ? 'agrees' : `DIFFERS from the recorded ${recorded}`;
      console.log(`  ${game.padEnd(12)}${String(ticks).padStart(6)} ticks  ${hash}  ${verdict}`);
      if (hash !== recorded) process.exitCode = 1;
    }
  } catch (error) {
    console.error(`  ${error.message}`);
    process.exitCode = 1;
  }
}
await server.close();
