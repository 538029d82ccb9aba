import { createRandom } from '@playhead/core';
import { joinMatch } from '@playhead/net';
import { chromium } from '@playwright/test';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { createBot } from '../../../apps/asteroids/src/bot';
import { game } from '../../../apps/asteroids/src/sim/game';
import { launchOptions } from '../harness/chromium.js';
import { Masher } from '../harness/masher.js';
import { advance } from '../harness/play.js';
import { servePage } from '../harness/serve.js';
import { serveOnlinePage } from './online-page.js';
import { startServing } from './processes.js';

/** `MASHES=20` goes through more screens, 20 times, with other presses each time. */
const ROUNDS = Number(process.env.MASHES ?? 1);
const PRESSES = ROUNDS > 1 ? 40 : 12;

const [server, browser] = await Promise.all([
  startServing('apps/asteroids'),
  chromium.launch(launchOptions()),
]);
const asteroids = await serveOnlinePage('apps/asteroids', server.address);
const rivals = [];
afterAll(async () => {
  await Promise.all(rivals.map((rival) => rival.leave()));
  await Promise.all([browser.close(), asteroids.close(), server.stop()]);
});

async function finishRun(masher) {
  await masher.startRun();
  await advance(masher.page, 36_000);
}

async function meetRival({ page }) {
  const room = (await page.textContent('.playhead-room-code')).replace(' ', '');
  rivals.push(await joinMatch(game, { server: server.address, room, ready: true, createBot }));
}

const start = (masher) => masher.startRun();
const key = (code) => (masher) => masher.type(code);

/** Each way leads from the title to a screen, by the ids of buttons and by other steps. */
async function mashThrough(url, ways) {
  for (let round = 1; round <= ROUNDS; round++) {
    const masher = await Masher.open(browser, `${url}&debug&renderer=canvas`, createRandom(round));
    for (const way of ways) {
      for (const step of way) await (step.call ? step(masher) : masher.choose(step));
      await masher.mash(PRESSES);
      const story = `Round ${round}: ${masher.story.join(' ')}`;
      expect(await masher.faults(), story).toEqual([]);
      expect(await masher.leaveForTitle(), story).toBe('title');
    }
    await masher.page.close();
  }
}

test('mashing through the lobby, a match, the join screen, the ending and the boards leaves nothing stuck or held', () =>
  mashThrough(`${asteroids.url}?lang=en`, [
    ['online', 'invite', meetRival],
    ['online', 'invite', meetRival, 'ready'],
    ['play-together', key('Enter'), key('KeyW')],
    [finishRun, 'post-score'],
    [finishRun, 'watch-replay'],
    ['boards'],
  ]));

test.runIf(ROUNDS > 1)('so does mashing through panels, saves, questions and options', async () => {
  const fixture = await servePage('tools/e2e/fixtures/shell');
  onTestFinished(fixture.close);
  await mashThrough(`${fixture.url}?quest`, [
    [start, key('KeyE')],
    [start, key('KeyE'), 'choice-0'],
    [start, key('Escape'), 'saves', 'slot-1'],
    [start, key('KeyR'), key('KeyN')],
    ['saves'],
    ['options'],
  ]);
});
