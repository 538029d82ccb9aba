import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { afterAll, expect, test } from 'vitest';
import { launchOptions } from '../harness/chromium.js';
import { advance, status, stopFrames, waitForScreen } from '../harness/play.js';
import { press, serveOnlinePage, waitFor } from './online-page.js';
import { startServing } from './processes.js';

const FOLDER = 'apps/runner';
const data = mkdtempSync(join(tmpdir(), 'playhead-'));
const server = await startServing(FOLDER, '--data', data);
const site = await serveOnlinePage(FOLDER, server.address);
const browser = await chromium.launch(launchOptions());
const errors = [];
afterAll(async () => {
  await Promise.all([browser.close(), site.close(), server.stop()]);
  rmSync(data, { recursive: true });
});

/** A new player finishes the daily run, in which the bot plays the first ticks. */
async function playDaily(botTicks) {
  const viewport = { width: 640, height: 480 };
  const page = await browser.newPage({ viewport, serviceWorkers: 'block' });
  page.on('pageerror', (error) => errors.push(error));
  await stopFrames(page);
  await page.goto(`${site.url}?debug&renderer=canvas`);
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

async function entries() {
  const response = await fetch(`${server.address}/games/runner/boards/best`);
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
