import {
  advance,
  centreOf,
  choose,
  enterRun,
  expect,
  gamepad,
  PHONE,
  PHONE_SIDEWAYS,
  playToResult,
  resize,
  status,
  stopFrames,
  test,
  touchscreen,
  useGame,
  waitForScreen,
} from '../harness/index.js';

const site = useGame('asteroids');

test('a kill is a burst of light, in WebGL too', { tag: '@slow' }, async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 180 });
  await page.goto(`${site.url}?debug&play&seed=3&renderer=webgl`);
  await waitForScreen(page, 'playing');
  const [before, after] = await page.evaluate(async () => {
    const { sim, advance } = window.playhead;
    const copy = new OffscreenCanvas(320, 180).getContext('2d');
    // The game asked for its frame first, so the picture is still there to be read.
    async function brightPixels() {
      await new Promise(requestAnimationFrame);
      copy.drawImage(document.querySelector('canvas'), 0, 0);
      return copy.getImageData(0, 0, 320, 180).data.filter((v, i) => i % 4 === 0 && v > 150).length;
    }
    const calm = await brightPixels();
    while (sim.status().score === 0) advance(1, 'bot');
    return [calm, await brightPixels()];
  });
  expect(after).toBeGreaterThan(before + 100);
});

test.describe('nothing flies under the HUD or a thumb', { tag: '@slow' }, () => {
  test.use(PHONE);

  test('on any screen, even with a long score and many lives', async ({ page }) => {
    await stopFrames(page);
    await page.goto(`${site.url}?debug&play&seed=3&level=19&lang=es&renderer=canvas`);
    await waitForScreen(page, 'playing');
    await page.evaluate(() => {
      const { game } = window.playhead.sim;
      const { status } = game;
      game.status = (world) => ({ ...status(world), score: 248_000, lives: 6 });
    });
    await advance(page, 1);
    for (const size of [
      PHONE_SIDEWAYS.viewport,
      { width: 667, height: 375 },
      { width: 568, height: 320 },
      { width: 1280, height: 800 },
      { width: 360, height: 640 },
      PHONE.viewport,
    ]) {
      await choose(page, 'Pausa', 'tap');
      await resize(page, size);
      await enterRun(page, 'Reanudar', 'tap');
      await advance(page, 1);
      const arena = await page.locator('canvas').first().boundingBox();
      const boxes = await page
        .locator('.playhead-hud-item, .playhead-touch-button')
        .evaluateAll((parts) => parts.map((part) => part.getBoundingClientRect().toJSON()));
      const coversArena = ({ left, right, top, bottom }) =>
        Math.min(right, arena.x + arena.width) - Math.max(left, arena.x) > 1 &&
        Math.min(bottom, arena.y + arena.height) - Math.max(top, arena.y) > 1;
      expect(boxes.filter(({ width }) => width > 0)).toHaveLength(10);
      expect(boxes.filter(coversArena), `at ${size.width}×${size.height}`).toEqual([]);
    }
  });
});

test('after a loss, Continue returns to the sector that the last boss opened', {
  tag: '@slow',
}, async ({ page }) => {
  await page.setViewportSize({ width: 480, height: 320 });
  await stopFrames(page);
  await page.goto(`${site.url}?debug&seed=3&renderer=canvas`);
  await enterRun(page, 'Play');
  while ((await status(page)).sector === 1) await advance(page, 600, 'bot');
  await page.keyboard.down('ArrowUp');
  await playToResult(page);
  await page.keyboard.up('ArrowUp');
  await enterRun(page, 'Continue');
  expect(await status(page)).toMatchObject({ phase: 'playing', wave: 6, sector: 2 });
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('two thumbs play from the title to Game Over, and a gamepad plays the next run', async ({
    page,
  }) => {
    await stopFrames(page);
    await page.goto(`${site.url}?debug&seed=3&renderer=canvas`);
    async function expectFlyingAndFiring() {
      await advance(page, 20);
      const { ship, bullets } = await status(page);
      expect(ship.speed).toBeGreaterThan(100);
      expect(bullets).toBeGreaterThan(0);
    }

    await enterRun(page, 'Play', 'tap');
    const fingers = await touchscreen(page);
    await fingers.down(1, await centreOf(page.getByLabel('Thrust', { exact: true })));
    await fingers.down(2, await centreOf(page.getByLabel('Fire', { exact: true })));
    await expectFlyingAndFiring();
    await fingers.up(2);
    await playToResult(page);
    await fingers.up(1);
    const { score } = await status(page);
    await expect(page.getByRole('dialog')).toContainText(score.toLocaleString('en'));

    await enterRun(page, 'Restart', 'tap');
    expect(await status(page)).toMatchObject({
      phase: 'playing',
      lives: 3,
      score: 0,
      asteroids: 4,
    });
    const pad = await gamepad(page);
    await advance(page, 1);
    await pad.set({ 0: 1, 6: 1 });
    await expectFlyingAndFiring();
  });
});
