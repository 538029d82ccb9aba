import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { afterAll, expect, test } from 'vitest';
import { launchOptions } from '../harness/chromium.js';
import { advance, gamepad, status, stopFrames, waitForScreen } from '../harness/play.js';
import { press, serveOnlinePage, waitFor } from './online-page.js';
import { startServing } from './processes.js';

const FOLDERS = ['apps/runner', 'apps/asteroids'];
const PAD = { a: 0, down: 13, left: 14, right: 15 };
const data = mkdtempSync(join(tmpdir(), 'playhead-'));
const server = await startServing(...FOLDERS, '--data', data);
const runner = await serveOnlinePage(FOLDERS[0], server.address);
const asteroids = await serveOnlinePage(FOLDERS[1], server.address);
const browser = await chromium.launch(launchOptions());
const errors = [];
afterAll(async () => {
  await Promise.all([browser.close(), runner.close(), asteroids.close(), server.stop()]);
  rmSync(data, { recursive: true });
});

async function openPage({ url }) {
  const viewport = { width: 640, height: 480 };
  const page = await browser.newPage({ viewport, serviceWorkers: 'block' });
  page.on('pageerror', (error) => errors.push(error));
  await stopFrames(page);
  await page.goto(`${url}?debug&renderer=canvas&seed=1`);
  return page;
}

/** A new player finishes the daily run, in which the bot plays the first ticks. */
async function playDaily(botTicks) {
  const page = await openPage(runner);
  await press(page, 'daily');
  await waitForScreen(page, 'playing');
  await advance(page, botTicks, 'bot');
  await advance(page, 36_000);
  return { page, score: (await status(page)).score };
}

async function post(page, name) {
  await press(page, 'post-score');
  await page.fill('[data-id=name]', name);
  await page.keyboard.press('Enter');
}

async function rowsOn(page) {
  await waitFor(page, '.playhead-board-row');
  const rows = await page.locator('.playhead-board-row').allTextContents();
  return rows.map((row) => row.replace(/\s+/g, ' '));
}

async function entries(game = 'runner', query = '') {
  const response = await fetch(`${server.address}/games/${game}/boards/best${query}`);
  return (await response.json()).entries;
}

test('runs are posted, kept over a reload while the server is full, watched, raced and removed', async () => {
  const ana = await playDaily(1800);
  await post(ana.page, '<i>Ana</i>');
  expect(await rowsOn(ana.page)).toEqual([`1 <i>Ana</i> you ${ana.score}`]);

  const { page, score } = await playDaily(600);
  // A real queue would empty by itself, at a moment that the test can't choose.
  const headers = { 'access-control-allow-origin': '*' };
  await page.route('**/runs', (route) => route.fulfill({ status: 503, headers }), { times: 2 });
  await post(page, 'Bo');
  await page.getByText('Your run is kept').waitFor();
  await page.reload();
  await page.getByText(`Your score of ${score} is on the board, at rank 2.`).waitFor();
  const [first, second, ...others] = await entries();
  expect([first.name, second.name, others]).toEqual(['<i>Ana</i>', 'Bo', []]);

  for (const id of ['boards', 'next-day']) await press(page, id);
  expect(await rowsOn(page)).toEqual([`1 <i>Ana</i> ${ana.score}`, `2 Bo you ${score}`]);
  for (const id of [`entry-${second.id}`, 'remove', 'yes']) await press(page, id);
  await page.getByText('The run is removed.').waitFor();
  expect(await entries()).toEqual([first]);

  await press(page, `entry-${first.id}`);
  expect(await page.locator('[data-id=remove]').count()).toBe(0);
  await press(page, 'watch');
  await waitForScreen(page, 'replay');
  await press(page, 'race');
  await waitForScreen(page, 'playing');
  await advance(page, 1200, 'bot');
  const tag = await page.textContent('[data-tag=ghost]');
  expect([tag, errors]).toEqual([`<i>Ana</i>${(await status(page)).score}`, []]);
});

test('a run of two players is posted with a gamepad, listed on its own board, and watched', async () => {
  const page = await openPage(asteroids);
  await press(page, 'play-together');
  for (const key of ['Enter', 'KeyW']) await page.keyboard.press(key);
  await press(page, 'go');
  await waitForScreen(page, 'playing');
  await advance(page, 300, 'bot');
  await advance(page, 36_000);
  const { score } = await status(page);

  await waitFor(page, '[data-page=ending]:not([data-waiting])');
  await page.focus('[data-id=post-score]');
  const pad = await gamepad(page);
  async function tap(...buttons) {
    for (const button of buttons) {
      for (const held of [{ [PAD[button]]: 1 }, {}]) {
        await pad.set(held);
        await advance(page, 0);
      }
    }
  }
  // A and B, an L that is erased, and then down to the footer.
  await tap('a', 'a', 'right', 'a', 'down', 'a', 'down', 'down', 'down', 'right', 'a');
  expect(await page.inputValue('[data-id=name]')).toBe('AB');
  await tap('down', 'left', 'a');
  expect(await rowsOn(page)).toEqual([`1 AB you ${score.toLocaleString('en')}`]);
  expect(await page.textContent('[data-page=standing]')).toContain('All time · 2 players');
  const [entry] = await entries('asteroids', '?players=2');
  expect([entry.score, await entries('asteroids')]).toEqual([score, []]);

  await press(page, 'boards');
  await press(page, 'previous-players');
  await page.getByText('Nobody is on this board yet').waitFor();
  for (const id of ['next-players', `entry-${entry.id}`]) await press(page, id);
  await page.getByText('can be watched, but not raced').waitFor();
  expect(await page.locator('[data-id=race]').count()).toBe(0);
  await press(page, 'watch');
  await waitForScreen(page, 'replay');
  const players = await page.evaluate(() => window.playhead.sim.world.players);
  expect([players, await page.locator('[data-id=race]').count(), errors]).toEqual([2, 0, []]);
});
