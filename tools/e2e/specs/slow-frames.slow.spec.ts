import { expect, test, useBuilt, waitForScreen } from '../harness/index.js';

const site = useBuilt('apps/asteroids/page');

/** Plays seven seconds in frames of a chosen length, whatever the machine's own speed. */
async function playAt(page, framesPerSecond) {
  await page.goto(`${site.url}?debug&play&seed=3&renderer=canvas`);
  await waitForScreen(page, 'playing');
  return page.evaluate((rate) => {
    playhead.autoplay(true);
    for (let frame = 0; frame <= 7 * rate; frame++) {
      for (const onFrame of waiting.splice(0)) onFrame((frame * 1000) / rate);
    }
    const { sim } = playhead;
    return { tick: sim.tick, hash: sim.hash(), pixels: document.querySelector('canvas').width };
  }, framesPerSecond);
}

test('long frames lower the resolution, and leave the simulation as it is', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 180 });
  await page.addInitScript(() => {
    window.waiting = [];
    window.requestAnimationFrame = (onFrame) => waiting.push(onFrame);
    window.cancelAnimationFrame = () => {};
  });
  const smooth = await playAt(page, 60);
  expect(smooth).toMatchObject({ tick: 420, pixels: 320 });
  expect(await playAt(page, 15)).toEqual({ ...smooth, pixels: 160 });
});
