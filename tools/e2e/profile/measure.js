import { writeFileSync } from 'node:fs';
import { installProbe } from './probe.js';
import { trace } from './timeline.js';

const FRAMES = 40;
const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);
const markAfter = (page, ...mark) => page.evaluate((given) => probe.markAfter(...given), mark);

async function openPage(browser, { renderer, slowdown }) {
  // What a GPU does isn't counted, so the emulated one is spared most of its pixels.
  const deviceScaleFactor = renderer === 'webgl' ? 0.25 : 1;
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, deviceScaleFactor });
  page.setDefaultTimeout(120_000);
  await page.addInitScript(installProbe);
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
  return { page, session };
}

async function open(page, url) {
  const opened = page.waitForEvent('console', (message) => message.text() === 'opened');
  await page.goto(url, { waitUntil: 'commit' });
  await opened;
}

/** From opening the page to a title that can be read and worked, with or without its picture. */
async function measureTitle(browser, url, settings) {
  const { page } = await openPage(browser, settings);
  const timeline = await trace(page, () => open(page, `${url}?renderer=${settings.renderer}`));
  await page.close();
  return timeline.at('title') - timeline.start;
}

/** From opening the page to its first picture, and from a key, pressed at once, to sound. */
async function measureOpening(page, url) {
  const timeline = await trace(page, async () => {
    await open(page, url);
    await page.evaluate(() => playhead.autoplay(true));
    await page.keyboard.press('KeyJ');
    await page.evaluate(() => Promise.all([probe.hearSound(), probe.warmed]));
    await markAfter(page, 2, 'settled');
  });
  const sound = (at) => Math.max(at('music'), at('effect')) - at('key');
  return {
    'to play': timeline.at('playing') - timeline.start,
    'to frame 30': timeline.at('warm') - timeline.start,
    'key to sound': sound(timeline.at),
    'the same by the clock': sound(timeline.clockAt),
    'of it on sound': sum(timeline.lengths('TimerFire', 'key', 'music')),
    'longest task': Math.max(...timeline.lengths('RunTask', 'playing', 'settled')),
  };
}

/** Starts the level afresh, and then plays the frames round its busy moment. */
async function measurePlay(page, ticks) {
  await page.keyboard.press('Escape');
  const timeline = await trace(page, async () => {
    await page.evaluate(
      async (skipped) => {
        await probe.markAfter(1, 'paused');
        const buttons = [...document.querySelectorAll('button')];
        buttons.find(({ textContent }) => textContent.startsWith('Restart')).click();
        await probe.markAfter(1, 'restarted');
        playhead.advance(skipped, 'bot');
        await probe.markAfter(3, 'busy');
      },
      ticks - FRAMES / 2,
    );
    await markAfter(page, FRAMES, 'done');
  });
  const scripts = timeline.lengths('FireAnimationFrame', 'busy', 'done');
  const frames = timeline.lengths('Commit', 'busy', 'done').length;
  // Timers prepare the rest of the sound, which is no part of a frame.
  const sound = sum(timeline.lengths('TimerFire', 'busy', 'done'));
  const whole = timeline.at('done') - timeline.at('busy') - sound;
  return {
    'new level': timeline.at('restarted') - timeline.at('paused'),
    script: sum(scripts) / frames,
    'worst script': Math.max(...scripts),
    rasterising: (whole - sum(scripts)) / frames,
  };
}

/** Profiles one built game at the moment of its gallery picture. `save` names a .cpuprofile to write. */
export async function measureGame(browser, url, { seed, level, ticks }, settings) {
  const { renderer, save, isOpeningOnly } = settings;
  const toTitle = await measureTitle(browser, url, settings);
  const { page, session } = await openPage(browser, settings);
  if (save) {
    await session.send('Profiler.enable');
    await session.send('Profiler.start');
  }
  const query = `?debug&play&renderer=${renderer}&seed=${seed}${level ? `&level=${level}` : ''}`;
  const figures = {
    'to title': toTitle,
    ...(await measureOpening(page, url + query)),
    ...(!isOpeningOnly && (await measurePlay(page, ticks))),
  };
  if (save) writeFileSync(save, JSON.stringify((await session.send('Profiler.stop')).profile));
  await page.close();
  return figures;
}
