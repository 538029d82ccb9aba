import { chromium } from '@playwright/test';
import { afterAll, expect, test } from 'vitest';
import { watchSpeakers } from '../fixtures/audio/speakers.js';
import { launchOptions } from '../harness/chromium.js';
import { waitForScreen } from '../harness/play.js';
import { serveFolder } from '../harness/serve.js';
import { games } from '../harness/site.js';
import { installProbe } from '../profile/probe.js';

const FRAMES = 120;
const browser = await chromium.launch(launchOptions());
afterAll(() => browser.close());

// Each frame counts as a sixtieth of a second however long it takes, so a slow machine only waits longer.
test.each(games)('$id draws every tick, with its music on', async ({ id }) => {
  const site = await serveFolder(`apps/${id}/page`);
  const page = await browser.newPage({ viewport: { width: 480, height: 270 } });
  page.setDefaultTimeout(120_000);
  const errors = [];
  page.on('pageerror', (error) => errors.push(error));
  page.on('console', (line) => line.type() === 'error' && errors.push(line.text()));
  await page.addInitScript(installProbe);
  await page.addInitScript(`window.speakers = (${watchSpeakers})()`);
  await page.goto(`${site.url}?debug&play&seed=1`);
  await waitForScreen(page, 'playing');
  await page.evaluate(() => playhead.autoplay(true));
  await page.keyboard.press('KeyJ');
  await page.waitForFunction(() => probe.hasMusic && speakers.peak > 0.01 && playhead.sim.tick > 0);

  const ticks = await page.evaluate(async (frames) => {
    const nextFrame = () => new Promise(requestAnimationFrame);
    await nextFrame();
    const first = playhead.sim.tick;
    for (let frame = 0; frame < frames; frame++) await nextFrame();
    return playhead.sim.tick - first;
  }, FRAMES);
  expect(ticks).toBe(FRAMES);
  const isMusicOn = () =>
    [...speakers.sources].some(({ loop, buffer }) => loop && buffer.duration > 4);
  expect(await page.evaluate(isMusicOn)).toBe(true);
  expect(await page.evaluate(() => probe.fromWorker)).toBeGreaterThan(10);
  expect(errors).toEqual([]);
  await page.close();
  await site.close();
});
