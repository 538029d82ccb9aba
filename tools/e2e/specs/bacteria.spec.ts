import {
  advance,
  expect,
  gamepad,
  PHONE,
  status,
  stopFrames,
  test,
  useGame,
  waitForScreen,
} from '../harness/index.js';

const site = useGame('bacteria');

/** Opens a run whose ticks come only from `advance`, so that a slow machine can't lose the round. */
async function open(page) {
  await stopFrames(page);
  await page.goto(`${site.url}?debug&play&seed=3&renderer=canvas`);
  await waitForScreen(page, 'playing');
}

/** Injects the oldest colony until none is left, and expects a win with no miss. */
async function clearDish(page, inject) {
  for (let before = await status(page); before.phase === 'playing'; ) {
    await inject(before.colonies[0]);
    const after = await status(page);
    expect(after.score).toBeGreaterThan(before.score);
    before = after;
  }
  expect(await status(page)).toMatchObject({ phase: 'won', lives: 2 });
  await advance(page, 120);
  await waitForScreen(page, 'over');
}

/** Where a colony is on the page, given the canvas pixels to a world unit. */
function onPage(page, { x, y }, scale) {
  const { width, height } = page.viewportSize();
  return { x: width / 2 + x * scale, y: height / 2 + y * scale };
}

/** Steps the page's sim, `limit` ticks at most, until the pipette is over some colony. */
function slideToColony(page, limit) {
  return page.evaluate((ticks) => {
    const { sim, advance } = window.playhead;
    for (let tick = 0; tick < ticks; tick += 2) {
      advance(2);
      const aim = sim.world.input.point(sim.game.actions.aim);
      if (sim.status().colonies.some(({ x, y }) => Math.hypot(x - aim.x, y - aim.y) < 32))
        return true;
    }
    return false;
  }, limit);
}

test('the mouse clears a dish, and the win offers the next level', async ({ page }) => {
  await open(page);
  await clearDish(page, async (colony) => {
    const { x, y } = onPage(page, colony, 400 / 710);
    await page.mouse.click(x, y);
    await advance(page, 2);
  });
  await expect(page.getByRole('button', { name: 'Next Level' })).toBeFocused();
  await page.getByRole('button', { name: 'Next Level' }).click();
  await waitForScreen(page, 'playing');
  expect(await page.evaluate(() => window.playhead.sim.options.level)).toBe(2);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('taps clear a dish', async ({ page }) => {
    await open(page);
    await clearDish(page, async (colony) => {
      const { x, y } = onPage(page, colony, 390 / 690);
      await page.touchscreen.tap(x, y);
      await advance(page, 2);
    });
  });
});

test('the arrows slide the pipette round the rim, and Space clears a dish', async ({ page }) => {
  await open(page);
  const clockwise = ['ArrowRight', 'ArrowDown', 'ArrowLeft', 'ArrowUp'];
  let turn = 0;
  await clearDish(page, async () => {
    for (let isThere = false; !isThere; ) {
      const key = clockwise[turn % 4];
      await page.keyboard.down(key);
      isThere = await slideToColony(page, 20);
      await page.keyboard.up(key);
      if (!isThere) turn++;
    }
    await page.keyboard.press('Space');
    await advance(page, 2);
  });
});

test('the stick points the pipette, and A clears a dish', async ({ page }) => {
  await open(page);
  const pad = await gamepad(page);
  await clearDish(page, async ({ x, y }) => {
    await pad.set({}, { 0: x / 300, 1: y / 300 });
    expect(await slideToColony(page, 120)).toBe(true);
    await pad.set({ 0: 1 });
    await advance(page, 1);
    await pad.set();
    await advance(page, 1);
  });
});
