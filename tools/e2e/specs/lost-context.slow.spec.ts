import { advance, expect, stopFrames, test, useGame, waitForScreen } from '../harness/index.js';

const site = useGame('bacteria');

test.use({ viewport: { width: 640, height: 360 } });

test('a scene of many textures has no black squares after a lost context', async ({ page }) => {
  await page.goto(`${site.url}?debug&seed=3&play&renderer=webgl`);
  await waitForScreen(page, 'playing');
  await advance(page, 1);
  const blackPixels = await page.evaluate(async () => {
    const canvas = document.querySelector('canvas');
    const loser = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
    const next = (type) =>
      new Promise((done) => canvas.addEventListener(type, () => setTimeout(done), { once: true }));
    const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
    window.playhead.advance(60, 'bot');
    loser.loseContext();
    await next('webglcontextlost');
    loser.restoreContext();
    await next('webglcontextrestored');
    window.playhead.advance(1);
    copy.drawImage(canvas, 0, 0);
    const { data } = copy.getImageData(0, 0, canvas.width, canvas.height);
    return new Uint32Array(data.buffer).filter((pixel) => (pixel & 0xffffff) === 0).length;
  });
  expect(blackPixels).toBe(0);
  await waitForScreen(page, 'paused');
});

for (const renderer of ['webgl', 'canvas']) {
  test(`${renderer} draws the same picture after a GPU reset empties every 2D canvas`, async ({
    page,
  }) => {
    await stopFrames(page);
    await page.addInitScript(() => {
      const { getContext } = HTMLCanvasElement.prototype;
      window.accelerated = new Set();
      HTMLCanvasElement.prototype.getContext = function (kind, options) {
        const context = getContext.call(this, kind, options);
        if (kind === '2d' && !options?.willReadFrequently) accelerated.add(context);
        return context;
      };
    });
    await page.setViewportSize({ width: 320, height: 180 });
    await page.goto(`${site.url}?debug&seed=3&play&renderer=${renderer}`);
    await waitForScreen(page, 'playing');
    const isSame = await page.evaluate(() => {
      function picture() {
        playhead.advance(0);
        return document.querySelector('canvas').toDataURL();
      }
      playhead.advance(100, 'bot');
      const before = picture();
      for (const context of accelerated) {
        context.reset();
        context.canvas.dispatchEvent(new Event('contextrestored'));
      }
      return picture() === before;
    });
    expect(isSame).toBe(true);
  });
}
