// Works the lobby with the calls that Playwright's pages and Puppeteer's share.

import { setTimeout as sleep } from 'node:timers/promises';
import { servePage } from '../harness/serve.js';

const PATIENCE = { timeout: 120_000 };

/** Builds and serves a game's page that knows of a server. */
export async function serveOnlinePage(folder, server) {
  process.env.VITE_PLAYHEAD_SERVER = server;
  try {
    return await servePage(folder);
  } finally {
    delete process.env.VITE_PLAYHEAD_SERVER;
  }
}

export function waitFor(page, selector) {
  return page.waitForSelector(selector, PATIENCE);
}

export async function press(page, id) {
  const selector = `.playhead-page:not([data-waiting]) [data-id=${id}]`;
  await waitFor(page, selector);
  await page.focus(selector);
  await page.keyboard.press('Enter');
}

/** Opens a room from the title, and gives its code. */
export async function openRoom(page, name) {
  await press(page, 'online');
  await page.focus('[data-id=name]');
  await page.keyboard.type(name);
  await press(page, 'invite');
  await waitFor(page, '[data-page=lobby]');
  return (await page.$eval('.playhead-room-code', (code) => code.textContent)).replace(' ', '');
}

/** Needs `?debug`. */
export async function untilTick(page, tick) {
  await waitFor(page, '[data-screen=playing]');
  while ((await page.evaluate(() => window.playhead.sim.tick)) < tick) await sleep(100);
}

/** The text of the replay that the ending offers to save. */
export async function savedReplay(page) {
  await page.evaluate(() => {
    URL.createObjectURL = (blob) => {
      window.saved = blob.text();
      return '#';
    };
    HTMLAnchorElement.prototype.click = () => {};
  });
  await press(page, 'save-replay');
  return page.evaluate(() => window.saved);
}
