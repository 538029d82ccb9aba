import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import { repository } from '../harness/serve.js';

/** The replay that the first release recorded of a game. Every later version plays it alike. */
export function releasedReplay(id) {
  const text = readFileSync(`${repository}apps/${id}/test/recorded.replay.json`, 'utf8');
  return { ticks: JSON.parse(text).ticks, link: deflateSync(text).toString('base64url') };
}

/**
 * Runs in the page before the game does, and takes over its animation frames. The game gets none
 * until `film.play` is called, and the quality stays at 1, as it does in any replay.
 */
function installFilm() {
  const request = window.requestAnimationFrame.bind(window);
  let waiting = [];
  let clock = 0;
  window.requestAnimationFrame = (onFrame) => waiting.push(onFrame);
  // The browser's own would take those numbers for the film's requests.
  window.cancelAnimationFrame = () => {};

  function frame(milliseconds) {
    clock += milliseconds;
    const due = waiting;
    waiting = [];
    for (const onFrame of due) onFrame(clock);
  }

  /** Gives the game `ticks` of time, in frames of a set length or of their 'real' one, and counts them. */
  async function play(ticks, ticksInFrame = 1) {
    const tick = 1000 / 60;
    let last = await new Promise(request);
    let frames = 0;
    for (let left = ticks * tick; left > tick / 2; frames++) {
      const now = await new Promise(request);
      const length = ticksInFrame === 'real' ? now - last : ticksInFrame * tick;
      last = now;
      left -= length;
      frame(length);
    }
    return frames;
  }

  /** Leaves a mark in the trace, once the last frame has been painted. */
  function mark(name) {
    return scheduler.postTask(() => console.timeStamp(name), { priority: 'user-blocking' });
  }
  window.film = { play, mark };
}

/** Opens a built game on a replay, at 1280×720. It stands still until it is told to play. */
export async function openReplay(browser, url, { link }, renderer) {
  // What a GPU does isn't counted, so the emulated one is spared most of its pixels.
  const deviceScaleFactor = renderer === 'webgl' ? 0.25 : 1;
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, deviceScaleFactor });
  page.setDefaultTimeout(120_000);
  await page.addInitScript(installFilm);
  await page.goto(`${url}?debug&renderer=${renderer}#replay=${link}`);
  await page.evaluate(async () => {
    while (!window.playhead || !document.querySelector('[data-screen="replay"]'))
      await film.play(1);
    // A player doesn't have the viewer's bar over the game.
    for (const bar of document.querySelectorAll('.playhead-player')) bar.style.display = 'none';
    // Timers make the sound, which is no part of a frame.
    window.setTimeout = () => 0;
  });
  return page;
}

/** Skips to a tick. The last of the way is drawn, so that the effects are as they would have been. */
export function skipTo(page, tick) {
  return page.evaluate(async (target) => {
    const [drawn, stride] = [60, 5];
    playhead.advance(Math.max(0, target - drawn - playhead.sim.tick));
    await film.play(stride * Math.floor((target - playhead.sim.tick - 1) / stride), stride);
    await film.play(Math.min(stride, target - playhead.sim.tick));
    if (Math.abs(playhead.sim.tick - target) > stride)
      throw new Error(`The replay is at tick ${playhead.sim.tick}, not ${target}`);
  }, tick);
}
