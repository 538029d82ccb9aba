// Plays three games, and keeps all that they leave in the browser: `npm run freeze`.

import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { chromium } from '@playwright/test';
import { launchOptions } from '../harness/chromium.js';
import { choose, enterRun, menuButton, playToResult } from '../harness/menus.js';
import { advance, status, waitForScreen } from '../harness/play.js';
import { press } from '../servers/online-page.js';
import { openOn, SAMPLE, servePages, VIEW } from './pages.js';

const { board, sites, close } = await servePages();

async function leaveInMidRun(page) {
  await waitForScreen(page, 'playing');
  await advance(page, 200, 'bot');
  await page.keyboard.press('Escape');
  await waitForScreen(page, 'paused');
  const tick = await page.evaluate(() => window.playhead.sim.tick);
  return { tick, score: (await status(page)).score };
}

const VISITS = {
  /** A streak, ghosts, missions, a name and a token, a posted run, one in the outbox, and a save. */
  async runner(page) {
    for (const date of ['2027-03-01', '2027-03-02']) {
      await openOn(page, sites.runner, date);
      await press(page, 'daily');
      await waitForScreen(page, 'playing');
      await advance(page, board.isOpen ? 4100 : 400, 'bot');
      await playToResult(page);
      await press(page, 'post-score');
      await page.fill('[data-id=name]', 'Íñigo');
      await page.keyboard.press('Enter');
      await page
        .getByText(board.isOpen ? /rank 1/i : 'Your run is kept')
        .first()
        .waitFor();
      board.isOpen = false;
    }
    await page.reload();
    await press(page, 'play');
    return { ...(await leaveInMidRun(page)), posts: board.posts.slice(0, 2) };
  },
  /** Two players' seats, a changed key, and their save. */
  async asteroids(page) {
    await openOn(page, sites.asteroids, '2027-03-02');
    await choose(page, 'Play Together');
    for (const key of ['Enter', 'KeyW']) await page.keyboard.press(key);
    await page
      .locator('[data-page=players] [data-player="1"]')
      .getByRole('button', { name: 'Keys' })
      .press('Enter');
    await page.getByRole('button', { name: /Fire.*Space/ }).press('Enter');
    for (const key of ['KeyF', 'Escape']) await page.keyboard.press(key);
    await enterRun(page, 'Start');
    return leaveInMidRun(page);
  },
  /** A draft with its proof, the site's mute, and a language. */
  async slingshot(page) {
    await openOn(page, sites.slingshot, '2027-03-02');
    await choose(page, ['Level Editor', 'New Level']);
    await page.getByRole('textbox').fill('Ñandú');
    await enterRun(page, 'Test');
    while ((await status(page)).phase === 'playing') await advance(page, 200, 'bot');
    await playToResult(page);
    await choose(page, 'Share Level');
    await page.locator('.playhead-link').waitFor();
    await page.reload();
    await choose(page, ['Options', 'Mute Sound']);
    await page.locator('[data-id=language]').press('Enter');
    await menuButton(page, 'Volver').waitFor();
    return {};
  },
};

const browser = await chromium.launch(launchOptions());
try {
  const sample = {};
  for (const [id, visit] of Object.entries(VISITS)) {
    const context = await browser.newContext(VIEW);
    const facts = await visit(await context.newPage());
    const [{ localStorage, indexedDB }] = (await context.storageState({ indexedDB: true })).origins;
    sample[id] = { ...facts, stored: { localStorage, indexedDB } };
    await context.close();
  }
  mkdirSync(dirname(SAMPLE), { recursive: true });
  writeFileSync(SAMPLE, `${JSON.stringify(sample)}\n`);
} finally {
  await Promise.all([browser.close(), close()]);
}
