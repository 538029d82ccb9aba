// Passes every game's replays and saves among four JavaScript engines: `npm run test:engines`.

import { chromium } from '@playwright/test';
import puppeteer from 'puppeteer-core';
import { findBrowser } from '../harness/browsers.js';
import { launchOptions } from '../harness/chromium.js';
import { servePage } from '../harness/serve.js';
import { differences, FIXTURE, prepareRuns } from './exchange.js';
import { withWebKit } from './webkit.js';

// No run is longer than a minute, so every save is played to the end.
const { inNode, inBrowser } = await prepareRuns({ runSeconds: 60, savedSeconds: 60 });

async function playIn(browser, url) {
  try {
    const page = await browser.newPage();
    await page.goto(url);
    return await inBrowser((expression) => page.evaluate(expression));
  } finally {
    await browser.close();
  }
}

const engines = {
  Node: inNode,
  Chromium: async (url) => playIn(await chromium.launch(launchOptions()), url),
  async Firefox(url) {
    const executablePath = findBrowser('firefox');
    if (!executablePath) throw new Error('Not found (on Debian: apt-get install firefox-esr)');
    return playIn(await puppeteer.launch({ browser: 'firefox', executablePath }), url);
  },
  WebKit: (url) => withWebKit(url, inBrowser),
};

const server = await servePage(FIXTURE);
for (const [name, play] of Object.entries(engines)) {
  console.log(name);
  try {
    for (const run of await play(server.url)) {
      const faults = differences(run);
      const { length } = run.checks;
      console.log(
        `  ${run.game.padEnd(12)}engine ${run.engine}  ${length - faults.length} of ${length} hashes agree`,
      );
      for (const fault of faults) console.error(`    ${fault}`);
      if (faults.length > 0) process.exitCode = 1;
    }
  } catch (error) {
    console.error(`  ${error.message}`);
    process.exitCode = 1;
  }
}
await server.close();
