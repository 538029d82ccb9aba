import { advance, expect, test, usePage, waitForScreen } from '../harness/index.js';

const site = usePage('apps/bacteria');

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
});
