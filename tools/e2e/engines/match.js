// Has Chromium and Firefox play a match of Bacteria on a real server, and compares their replays.

import assert from 'node:assert/strict';
import { chromium } from '@playwright/test';
import puppeteer from 'puppeteer-core';
import { findBrowser } from '../harness/browsers.js';
import { launchOptions } from '../harness/chromium.js';
import {
  openRoom,
  press,
  savedReplay,
  serveOnlinePage,
  untilTick,
  waitFor,
} from '../servers/online-page.js';
import { startServing } from '../servers/processes.js';

const server = await startServing('apps/bacteria');
const site = await serveOnlinePage('apps/bacteria', server.address);
const browsers = [
  await chromium.launch(launchOptions()),
  await puppeteer.launch({ browser: 'firefox', executablePath: findBrowser('firefox') }),
];
try {
  const pages = await Promise.all(browsers.map((browser) => browser.newPage()));
  await pages[0].goto(`${site.url}?debug`);
  await pages[1].goto(`${site.url}?debug&room=${await openRoom(pages[0], 'Chromium')}`);
  const replays = await Promise.all(
    pages.map(async (page, player) => {
      await press(page, 'ready');
      for (let click = 1; click <= 6; click++) {
        await untilTick(page, 30 * click);
        await page.mouse.click(300 + 30 * click, 250 + 60 * player, { delay: 50 });
      }
      await waitFor(page, '[data-page=ending]');
      return JSON.parse(await savedReplay(page));
    }),
  );
  assert.deepEqual(replays[1], replays[0]);
  const { ticks, hashes, inputs } = replays[0];
  for (const tracks of inputs) assert.ok(Object.values(tracks).some((runs) => runs.length > 6));
  console.log(
    `Chromium and Firefox finished a match: ${ticks} ticks, and all ${hashes.length} hashes agree`,
  );
} finally {
  await Promise.all([...browsers.map((browser) => browser.close()), site.close(), server.stop()]);
}
