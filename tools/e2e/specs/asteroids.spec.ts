import {
  advance,
  centreOf,
  expect,
  gamepad,
  PHONE,
  status,
  test,
  touchscreen,
  useGame,
  waitForScreen,
  waitTicks,
} from '../harness/index.js';

const site = useGame('asteroids');
const open = (page, query = '') => page.goto(`${site.url}?debug&seed=3&renderer=canvas${query}`);
const button = (page, name) => page.getByRole('button', { name, exact: true });

async function expectFlyingAndFiring(page) {
  await waitTicks(page, 20);
  const { ship, bullets } = await status(page);
  expect(ship.speed).toBeGreaterThan(100);
  expect(bullets).toBeGreaterThan(0);
}

/** Flies blind until the last ship is lost. */
async function crash(page) {
  while ((await status(page)).phase === 'playing') await advance(page, 600);
  await waitForScreen(page, 'over');
}

test('keys play from the title to Game Over, and Restart begins afresh', async ({ page }) => {
  await open(page);
  await waitForScreen(page, 'title');
  await page.keyboard.press('Enter');
  await waitForScreen(page, 'playing');
  for (const key of ['KeyW', 'Space', 'ArrowRight']) await page.keyboard.down(key);
  await expectFlyingAndFiring(page);
  expect((await status(page)).ship.x).toBeGreaterThan(0);
  for (const key of ['Space', 'ArrowRight']) await page.keyboard.up(key);
  await crash(page);
  await page.keyboard.up('KeyW');
  const { score } = await status(page);
  await expect(page.getByRole('dialog')).toContainText(score.toLocaleString('en'));
  await button(page, 'Restart').click();
  await waitForScreen(page, 'playing');
  expect(await status(page)).toMatchObject({ phase: 'playing', lives: 3, score: 0, asteroids: 4 });
});

test('a gamepad flies and fires', async ({ page }) => {
  await open(page, '&play');
  await waitForScreen(page, 'playing');
  const pad = await gamepad(page);
  await waitTicks(page, 3);
  await pad.set({ 0: 1, 6: 1 }, { 0: -1 });
  await expectFlyingAndFiring(page);
  expect((await status(page)).ship.x).toBeLessThan(0);
});

test('a kill is a burst of light, in WebGL too', async ({ page }) => {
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

test.describe('on a phone', () => {
  test.use(PHONE);

  test('two thumbs play from the title to Game Over, and restart', async ({ page }) => {
    await open(page);
    await button(page, 'Play').tap();
    await waitForScreen(page, 'playing');
    const fingers = await touchscreen(page);
    await fingers.down(1, await centreOf(page.getByLabel('Thrust', { exact: true })));
    await fingers.down(2, await centreOf(page.getByLabel('Fire', { exact: true })));
    await expectFlyingAndFiring(page);
    await fingers.up(2);
    await crash(page);
    await fingers.up(1);
    await button(page, 'Restart').tap();
    await waitForScreen(page, 'playing');
    expect((await status(page)).lives).toBe(3);
  });
});
