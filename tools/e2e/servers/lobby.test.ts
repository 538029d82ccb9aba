import { verifyReplay } from '@playhead/core';
import { joinMatch } from '@playhead/net';
import { chromium } from '@playwright/test';
import { afterAll, expect, test } from 'vitest';
import { game } from '../../templates/games/online/src';
import { launchOptions } from '../harness/chromium.js';
import { gamepad } from '../harness/play.js';
import { servePage } from '../harness/serve.js';
import { restBetweenFrames } from '../harness/spare.js';
import {
  openRoom,
  press,
  savedReplay,
  serveOnlinePage,
  untilTick,
  waitFor,
} from './online-page.js';
import { startServing } from './processes.js';

const FOLDER = 'tools/templates/games/online';
let server = await startServing(FOLDER);
const site = await serveOnlinePage(FOLDER, server.address);
const browser = await chromium.launch(launchOptions());
const errors = [];
afterAll(() => Promise.all([browser.close(), site.close(), server.stop()]));

async function open(query, { url } = site) {
  const page = await browser.newPage({ viewport: { width: 640, height: 480 } });
  page.on('pageerror', (error) => errors.push(error));
  await restBetweenFrames(page);
  await page.goto(`${url}?debug&${query}`);
  return page;
}

test('a gamepad spells a name and the code of a room', async () => {
  const host = await joinMatch(game, { server: server.address });
  const guest = await open('renderer=canvas');
  const pad = await gamepad(guest);
  async function choose(...ids) {
    for (const id of ids) {
      await guest.focus(`.playhead-page:not([inert]) [data-id=${id}]`);
      await pad.tap(0);
    }
  }
  const lettersOf = (text) => [...text].map((letter) => `letter-${letter}`);
  await choose('online', 'spell-name', ...lettersOf('BOX'), 'erase', 'back');
  await choose('spell-code', ...lettersOf(host.room), 'join');
  await expect.poll(() => host.seats[1].name, { timeout: 30_000 }).toBe('BO');
  await Promise.all([host.leave(), guest.close()]);
});

test('friends meet by a link, outlast a killed server and a reload, finish, and play again', async () => {
  const host = await open('');
  const room = await openRoom(host, '<i>Ana</i>');
  const guest = await open(`room=${room}`);
  const players = [host, guest];
  for (const page of players) await press(page, 'ready');
  await untilTick(guest, 70);
  expect(await guest.textContent('.playhead-player-card')).toContain('<i>Ana</i>');

  await server.stop('SIGKILL');
  await host.getByText('Reconnecting…').waitFor();
  server = await startServing(FOLDER, '--port', new URL(server.address).port);
  for (const page of players) await press(page, 'go-on');
  await untilTick(host, 80);
  const sequel = new URL(host.url()).searchParams.get('room');
  expect([sequel === room, new URL(guest.url()).searchParams.get('room')]).toEqual([false, sequel]);

  const watcher = await open(`room=${sequel}`);
  await watcher.getByText('Watching').waitFor();
  // The bot fills in meanwhile, and may even win. The rematch shows that the guest has the seat again.
  await guest.reload();
  await host.keyboard.down('ArrowLeft');
  const replays = [];
  for (const page of [...players, watcher]) {
    await waitFor(page, '[data-page=ending]');
    replays.push(await savedReplay(page));
  }
  await host.keyboard.up('ArrowLeft');
  expect(new Set(replays).size).toBe(1);
  expect(verifyReplay(game, replays[0])).toMatchObject({ ok: true, status: { winners: [1] } });

  for (const page of players) await press(page, 'rematch');
  await untilTick(watcher, 10);
  await guest.keyboard.press('Escape');
  await press(guest, 'main-menu');
  await host.getByRole('img', { name: 'Player 2: Away' }).waitFor();
  expect([new URL(guest.url()).searchParams.has('room'), errors]).toEqual([false, []]);
  await Promise.all([...players, watcher].map((page) => page.close()));
});

test('a quick match needs no more than one press each', async () => {
  const pages = [await open(''), await open('')];
  for (const page of pages) for (const id of ['online', 'quick']) await press(page, id);
  for (const page of pages) await untilTick(page, 1);
  expect(pages[0].url()).toBe(pages[1].url());
  await Promise.all(pages.map((page) => page.close()));
});

test('a link to a room that has gone says so', async () => {
  const page = await open('room=BCDFGHJK');
  await page.getByText('There is no room with that code').waitFor();
  await press(page, 'leave');
  await waitFor(page, '[data-page=title]');
  expect(new URL(page.url()).searchParams.has('room')).toBe(false);
});

test('a page built with no address has no online play, and none of its code', async () => {
  const alone = await servePage(FOLDER);
  const page = await open('room=BCDFGHJK', alone);
  await waitFor(page, '[data-id=play]');
  const scripts = await page.evaluate(() =>
    Promise.all(
      performance.getEntriesByType('resource').map(async ({ name }) => (await fetch(name)).text()),
    ),
  );
  expect(await page.locator('[data-id=online]').count()).toBe(0);
  expect(scripts.join()).toContain('Shove your rival');
  expect(scripts.join()).not.toMatch(/Quick Match|unknownRoom|colyseus/i);
  await alone.close();
});
