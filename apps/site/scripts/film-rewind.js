// Films the README's rewind in the real inspector: `pnpm --filter @playhead/site film`.

import { chromium } from '@playwright/test';
import sharp from 'sharp';
import { launchOptions } from '../../../tools/e2e/harness/chromium.js';
import { advance, waitForScreen } from '../../../tools/e2e/harness/play.js';
import { repository, servePage } from '../../../tools/e2e/harness/serve.js';

/** Ticks before and after the first hit, and between frames. */
const [BEFORE, AFTER, STRIDE] = [36, 72, 6];

const browser = await chromium.launch(launchOptions());
const server = await servePage('apps/slingshot');
try {
  const page = await browser.newPage({ viewport: { width: 1200, height: 640 } });
  await page.goto(`${server.url}?debug&play&renderer=canvas&seed=1&level=2`);
  await waitForScreen(page, 'playing');
  const hit = await page.evaluate((stride) => {
    const { playhead } = window;
    while (playhead.sim.status().score === 0) playhead.advance(stride, 'bot');
    return playhead.sim.tick;
  }, STRIDE);
  await advance(page, AFTER, 'bot');
  await page.keyboard.press('Backquote');

  const frames = [];
  for (let tick = hit + AFTER; tick >= hit - BEFORE; tick -= STRIDE) {
    await page.getByRole('slider', { name: 'Timeline' }).fill(String(tick));
    await page.waitForFunction((at) => window.playhead.sim.tick === at, tick);
    frames.push(
      await sharp(await page.screenshot())
        .resize(840)
        .toBuffer(),
    );
  }
  const film = [...frames.toReversed(), ...frames];
  const delay = film.map((_, i) => (i % frames.length === 0 ? 500 : 100));
  await sharp(film, { join: { animated: true } })
    .webp({ quality: 70, delay, loop: 0 })
    .toFile(`${repository}docs/rewind.webp`);
} finally {
  await browser.close();
  await server.close();
}
