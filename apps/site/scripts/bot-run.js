// A real game, played by its bot, tick by tick, for the gallery's pictures and films.

import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { launchOptions } from '../../../tools/e2e/harness/chromium.js';
import { waitForScreen } from '../../../tools/e2e/harness/play.js';
import { repository, servePage } from '../../../tools/e2e/harness/serve.js';

const aboutFile = (id) => `${repository}apps/${id}/about.json`;

export const aboutOf = (id) => JSON.parse(new TextDecoder().decode(readFileSync(aboutFile(id))));

/** The games that the command names, or else all. */
export function chosenGames() {
  const games = readdirSync(`${repository}apps`).filter((id) => existsSync(aboutFile(id)));
  const chosen = process.argv.length > 2 ? process.argv.slice(2) : games;
  const unknown = chosen.find((id) => !games.includes(id));
  if (unknown) {
    console.error(`There is no game called "${unknown}". Choose from: ${games.join(', ')}.`);
    process.exit(2);
  }
  return chosen;
}

/** Builds a game, and gives `use` a function that starts a run with some URL flags and gives its page. */
export async function withGame(id, use) {
  const server = await servePage(`apps/${id}`);
  const browser = await chromium.launch(launchOptions());
  async function start(flags) {
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
    // Closing the page ends the wait for a game that can't start.
    page.on('pageerror', (error) => page.close({ reason: `${id}: ${error.message}` }));
    // With the page's own loop stopped, a picture is of the same tick each time.
    await page.addInitScript(crankFramesByHand);
    await page.goto(`${server.url}?debug&play&renderer=canvas&${new URLSearchParams(flags)}`);
    await waitForScreen(page, 'playing');
    return page;
  }
  try {
    await use(start);
  } finally {
    await browser.close();
    await server.close();
  }
}

/** The canvas alone: at the gallery's sizes, the HUD is clutter. */
export async function canvasOf(page, type = 'image/png') {
  const url = await page.evaluate(
    (format) => document.querySelector('canvas').toDataURL(format, 0.95),
    type,
  );
  return Buffer.from(url.split(',')[1], 'base64');
}

/** Runs in the page. From then on an animation frame comes only when `nextFrame` is called. */
function crankFramesByHand() {
  const waiting = [];
  let now = 0;
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  window.cancelAnimationFrame = () => {};
  window.nextFrame = () => {
    now += 1000 / 60;
    for (const callback of waiting.splice(0)) callback(now);
  };
}
