import assert from 'node:assert/strict';
import {
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  unlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { chromium } from '@playwright/test';
import { launchOptions } from '../harness/chromium.js';
import { choose, menuButton, PAGES } from '../harness/menus.js';
import { advance, status, waitForScreen } from '../harness/play.js';
import { repository, serveFolder } from '../harness/serve.js';
import { builtSite, games, waitUntilKept } from '../harness/site.js';
import { restBetweenFrames } from '../harness/spare.js';
import { newFolder, scratch } from '../install/scratch.js';
import { actionsOfKeys, playFirstRelease } from './first-visit.js';

// These tests run in order: one player comes to one address, before and after a deployment.

const releasedSite = join(process.env.RELEASED_CHECKOUT, 'apps/site/dist');
const results = join(repository, 'tools/e2e/test-results/upgrade');
const hosted = join(scratch, 'hosted');
const profile = newFolder('profile');
const folders = ['./', ...games.map(({ id }) => `${id}/`)];
const kept = {};
const errors = [];

mkdirSync(results, { recursive: true });
symlinkSync(releasedSite, hosted, 'junction');
const server = await serveFolder(hosted);
let browser;
let page;
after(() => Promise.all([browser?.close(), server.close()]));

async function restartBrowser() {
  await browser?.close();
  const viewport = { width: 640, height: 400 };
  browser = await chromium.launchPersistentContext(profile, { ...launchOptions(), viewport });
  browser.on('console', (line) => line.type() === 'error' && errors.push(line.text()));
  browser.on('weberror', (event) => errors.push(event.error().stack));
  await restBetweenFrames(browser);
  page = await browser.newPage();
}

const stored = () => page.evaluate(() => ({ ...localStorage }));
const cacheNames = () => page.evaluate(() => caches.keys());
const digitsOf = async (locator) => Number((await locator.textContent()).replace(/\D/g, ''));

async function openTitle(id) {
  await page.goto(`${server.url}${id}/?debug`);
  await waitForScreen(page, 'title');
}

async function checkSettings(id) {
  await choose(page, PAGES.options);
  const volumeOf = (name) => page.getByRole('slider', { name }).evaluate((at) => at.value / at.max);
  assert.deepEqual([await volumeOf('Music volume'), await volumeOf('Effects volume')], [0, 1]);
  for (const name of ['Mute Sound', 'Reduced Motion']) {
    assert.equal(await menuButton(page, name).getAttribute('aria-pressed'), 'true');
  }
  await choose(page, 'Change Keys');
  await page.screenshot({ path: join(results, `${id}-keys.png`) });
  const { keys } = kept[id];
  assert.deepEqual(await actionsOfKeys(page, `${server.url}${id}/`, Object.keys(keys)), keys);
}

async function checkProgress(id) {
  await openTitle(id);
  await choose(page, PAGES.levels);
  await page.screenshot({ path: join(results, `${id}-levels.png`) });
  // Shooting Stars has a map in place of the shell's tiles.
  const [first, second] = await page.locator('.playhead-level, .map-stop').all();
  const label = await first.evaluate((tile) => tile.ariaLabel ?? tile.textContent);
  assert.ok(label.replaceAll(',', '').includes(String(kept[id].score)), label);
  assert.ok(await second.evaluate((tile) => tile === document.activeElement));
}

async function checkPlayback(id) {
  await waitForScreen(page, 'replay');
  await advance(page, JSON.parse(kept[id].replay).ticks);
  const { score, phase } = await status(page);
  assert.deepEqual({ score, phase }, { score: kept[id].score, phase: kept[id].phase });
  assert.deepEqual(await page.locator('.playhead-note').allTextContents(), []);
}

test('the first release stores settings, scores and progress, and gives replays and links', async () => {
  await restartBrowser();
  await page.goto(server.url);
  await waitUntilKept(page);
  for (const { id } of games) kept[id] = await playFirstRelease(page, `${server.url}${id}/`);
  kept.storage = await stored();
  writeFileSync(join(results, 'kept.json'), JSON.stringify(kept));
  kept.caches = await cacheNames();
  assert.equal(kept.caches.length, folders.length);

  await restartBrowser();
  unlinkSync(hosted);
  symlinkSync(builtSite, hosted, 'junction');
});

for (const { id } of games) {
  test(`${id} has all of it on the first visit after the deployment`, async () => {
    await openTitle(id);
    await page.screenshot({ path: join(results, `${id}-title.png`) });
    assert.equal(await digitsOf(page.locator('.playhead-best b')), kept[id].score);
    const chooser = page.waitForEvent('filechooser');
    await choose(page, 'Open Replay');
    const buffer = Buffer.from(kept[id].replay);
    await (await chooser).setFiles({ name: 'run.json', mimeType: 'application/json', buffer });
    await checkPlayback(id);
    await page.goto(`${server.url}${id}/?debug&renderer=canvas${kept[id].link}`);
    await checkPlayback(id);
    if (kept[id].phase === 'won') await checkProgress(id);
    await openTitle(id);
    await checkSettings(id);
    assert.deepEqual(errors.splice(0), []);
  });
}

test('the gallery shows each best score, and nothing that was stored has changed', async () => {
  await page.goto(server.url);
  await page.screenshot({ path: join(results, 'gallery.png'), fullPage: true });
  const text = await page.locator('body').innerText();
  for (const { id } of games) assert.ok(text.includes(kept[id].score.toLocaleString('en')), id);
  const now = await stored();
  assert.deepEqual({ ...now, ...kept.storage }, now);
});

test('every released address still answers, and has each of its headings', async () => {
  const addresses = readdirSync(releasedSite, { recursive: true }).filter((file) =>
    /\.(html|webmanifest)$/.test(file),
  );
  const missing = [];
  for (const file of addresses) {
    const answer = await fetch(server.url + file);
    const [before, now] = [readFileSync(join(releasedSite, file), 'utf8'), await answer.text()];
    if (!answer.ok) missing.push(file);
    // The reference ends with types that aren't exported, and so aren't promised.
    const [promised] = before.split('id="supporting-definitions"');
    for (const [, id] of promised.matchAll(/<h[2-6][^>]* id="([^"]+)"/g)) {
      if (!now.includes(` id="${id}"`)) missing.push(`${file}#${id}`);
    }
  }
  assert.deepEqual(missing, []);
});

test("the old workers give way once their tabs have closed, and today's games play offline", {
  timeout: 60_000,
}, async () => {
  for (const folder of folders) {
    await page.evaluate(async (scope) => {
      const registration = await navigator.serviceWorker.getRegistration(scope);
      await registration.update();
      // Only the gallery has a tab open, so a game's new worker has nothing to wait for.
      const isOnItsWay = () => registration.installing || (scope !== './' && registration.waiting);
      while (isOnItsWay()) await new Promise((again) => setTimeout(again, 50));
    }, folder);
  }
  await waitUntilKept(page, folders);
  await restartBrowser();
  await page.goto(server.url);
  await waitUntilKept(page, folders);
  const names = await cacheNames();
  assert.deepEqual(
    names.filter((name) => kept.caches.includes(name)),
    [],
  );
  await server.close();
  for (const { id } of games) {
    await page.goto(`${server.url}${id}/?debug&play`);
    await waitForScreen(page, 'playing');
    assert.ok((await page.evaluate(() => window.playhead.sim.world.engine)) > 1);
  }
  assert.deepEqual(errors, []);
});
