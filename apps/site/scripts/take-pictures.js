// Takes the gallery's pictures from the real games: `pnpm --filter @playhead/site pictures [id...]`.
// They are committed, so that building the site needs no browser.

import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import sharp from 'sharp';
import { launchOptions } from '../../../tools/e2e/harness/chromium.js';
import { advance, waitForScreen } from '../../../tools/e2e/harness/play.js';
import { repository, servePage } from '../../../tools/e2e/harness/serve.js';

/** The moment to take, unless a game's about.json has a "picture" that says otherwise. */
const USUAL_MOMENT = { seed: 1, ticks: 600 };

const aboutFile = (id) => `${repository}apps/${id}/about.json`;
const games = readdirSync(`${repository}apps`).filter((id) => existsSync(aboutFile(id)));
const chosen = process.argv.length > 2 ? process.argv.slice(2) : games;
const unknown = chosen.find((id) => !games.includes(id));
if (unknown) {
  console.error(`There is no game called "${unknown}". Choose from: ${games.join(', ')}.`);
  process.exit(2);
}

const browser = await chromium.launch(launchOptions());
try {
  for (const id of chosen) await takePicture(id);
} finally {
  await browser.close();
}

async function takePicture(id) {
  const about = JSON.parse(new TextDecoder().decode(readFileSync(aboutFile(id))));
  const { ticks, ...flags } = { ...USUAL_MOMENT, ...about.picture };
  const server = await servePage(`apps/${id}`);
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  try {
    // Closing the page ends the wait for a game that can't start.
    page.on('pageerror', (error) => page.close({ reason: `${id}: ${error.message}` }));
    // With the page's own loop stopped, the picture is of the same tick each time.
    await page.addInitScript(() => {
      window.requestAnimationFrame = () => 0;
    });
    await page.goto(`${server.url}?debug&play&renderer=canvas&${new URLSearchParams(flags)}`);
    await waitForScreen(page, 'playing');
    await advance(page, ticks, 'bot');
    // The canvas alone: at the size of a card, the HUD is clutter.
    const png = await page.locator('canvas').evaluate((canvas) => canvas.toDataURL());
    const file = `${repository}apps/site/pictures/${id}.webp`;
    const { size } = await sharp(Buffer.from(png.split(',')[1], 'base64'))
      .resize(1280, 720)
      .webp({ quality: 85, smartSubsample: true })
      .toFile(file);
    console.log(`${file}: ${Math.round(size / 1000)} kB`);
  } finally {
    await page.close();
    await server.close();
  }
}
