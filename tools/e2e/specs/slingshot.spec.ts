import {
  advance,
  enterRun,
  expect,
  PHONE,
  playToResult,
  status,
  stopFrames,
  test,
  touchscreen,
  useGame,
  waitForScreen,
} from '../harness/index.js';

const site = useGame('slingshot');
const INTRO_TICKS = 135;
// At this size a pixel is two world units, and level 1's sling has its mouth here.
const SMALL = { viewport: { width: 640, height: 360 } };
const MOUTH = { x: 100, y: 211.5 };

async function start(page, level) {
  await stopFrames(page);
  await page.goto(`${site.url}?debug&play&renderer=canvas&level=${level}`);
  await waitForScreen(page, 'playing');
  await advance(page, INTRO_TICKS);
}

/** How far the loaded star is behind and below the mouth, once the input has been heard. */
async function pull(page) {
  await advance(page, 2);
  const { loaded, sling } = await status(page);
  return loaded && { back: sling.x - loaded.x, down: loaded.y - sling.y };
}

test.describe('on a desktop', () => {
  test.use(SMALL);

  test('a mouse cancels a pull, wins level 1, and goes on to level 2', async ({ page }) => {
    await start(page, 1);
    await page.mouse.move(MOUTH.x - 20, MOUTH.y + 14.5);
    await page.mouse.down();
    expect(await pull(page)).toEqual({ back: 40, down: 29 });
    await page.mouse.down({ button: 'right' });
    await page.mouse.up({ button: 'right' });
    await page.mouse.up();
    expect(await pull(page)).toBeNull();
    expect((await status(page)).ammo).toHaveLength(5);

    for (const down of [26, 10, 20, 32, 6]) {
      if ((await status(page)).enemies === 0) break;
      await page.mouse.move(MOUTH.x - 80, MOUTH.y + down);
      await page.mouse.down();
      await pull(page);
      await page.mouse.up();
      await advance(page, 320);
    }
    await playToResult(page);
    await enterRun(page, 'Next Level', 'click');
    expect((await status(page)).level).toBe(2);
  });
});

test.describe('on an upright phone', () => {
  test.use(PHONE);

  test('a thumb works the close-up of the sling, and a tap splits', async ({ page }) => {
    await start(page, 3);
    const screen = await touchscreen(page);
    await screen.down(1, { x: 260, y: 580 });
    await screen.move(1, { x: 200, y: 660 });
    const { back, down } = await pull(page);
    // The close-up has its mouth at (272, 565), and a full pull of 110 takes 183 pixels.
    expect(back).toBeCloseTo(43, 0);
    expect(down).toBeCloseTo(57, 0);
    await screen.cancel();
    expect(await pull(page)).toBeNull();
    expect((await status(page)).ammo).toHaveLength(5);

    await screen.down(1, { x: 260, y: 580 });
    await screen.move(1, { x: 150, y: 740 });
    await pull(page);
    await screen.up(1);
    await pull(page);
    await page.touchscreen.tap(200, 200);
    await advance(page, 3);
    expect((await status(page)).projectiles).toBe(3);
  });
});
