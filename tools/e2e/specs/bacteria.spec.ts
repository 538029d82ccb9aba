import {
  advance,
  enterRun,
  expect,
  menuButton,
  PHONE,
  playToResult,
  resize,
  status,
  stopFrames,
  test,
  useGame,
  waitForScreen,
} from '../harness/index.js';

const site = useGame('bacteria');

test.use(PHONE);

/** Injects the oldest colony. `scale` is the page's pixels to a world unit. */
async function inject(page, scale, pressAt) {
  const { width, height } = page.viewportSize();
  const { colonies, score } = await status(page);
  await pressAt(width / 2 + colonies[0].x * scale, height / 2 + colonies[0].y * scale);
  await advance(page, 2);
  expect((await status(page)).score).toBeGreaterThan(score);
}

test('taps on a phone, then a mouse on a wide screen, clear a dish and go on to the next', async ({
  page,
}) => {
  await stopFrames(page);
  await page.goto(`${site.url}?debug&play&seed=3&renderer=canvas`);
  await waitForScreen(page, 'playing');
  for (let tap = 0; tap < 3; tap++)
    await inject(page, 390 / 690, (x, y) => page.touchscreen.tap(x, y));

  // Turning a phone pauses the game.
  await resize(page, { width: 640, height: 400 });
  await enterRun(page, 'Resume');
  while ((await status(page)).phase === 'playing')
    await inject(page, 400 / 710, (x, y) => page.mouse.click(x, y));
  expect(await status(page)).toMatchObject({ phase: 'won', lives: 2 });
  await playToResult(page);
  await expect(menuButton(page, 'Next Level')).toBeFocused();
  await enterRun(page, 'Next Level', 'dblclick');
  // The second click is no miss.
  await advance(page, 2);
  expect((await status(page)).score).toBe(0);
  expect(await page.evaluate(() => window.playhead.sim.options.level)).toBe(2);
});

test('level 3 explains armour, a double tap breaks it, and a loss explains its -1', async ({
  page,
}) => {
  await stopFrames(page);
  await page.goto(`${site.url}?debug&play&seed=3&level=3&renderer=canvas`);
  await waitForScreen(page, 'playing');
  await advance(page, 2);
  await expect(page.getByText('through a helmet').first()).toBeVisible();
  expect((await status(page)).colonies[0].strain).toBe('armoured');
  await inject(page, 390 / 690, async (x, y) => {
    // The third tap is one too many, and costs nothing.
    for (let tap = 0; tap < 3; tap++) {
      await page.touchscreen.tap(x, y);
      await advance(page, 4);
    }
  });
  expect((await status(page)).colonies).toHaveLength(9);
  await advance(page, 2000);
  await waitForScreen(page, 'over');
  await expect(page.getByText('forfeits your points').first()).toBeVisible();
});
