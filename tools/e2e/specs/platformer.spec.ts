import {
  advance,
  centreOf,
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

const site = useGame('platformer');

test.use(PHONE);

test('two thumbs play, and the HUD follows a run through the door', async ({ page }) => {
  await stopFrames(page);
  await page.goto(`${site.url}?debug&renderer=canvas&seed=3`);
  await enterRun(page, 'Play', 'tap');
  const fingers = await touchscreen(page);
  /** Where the player is after some ticks with these buttons held. */
  async function hold(names, ticks) {
    for (const [finger, name] of names.entries())
      await fingers.down(finger, await centreOf(page.getByLabel(name)));
    await advance(page, ticks);
    for (const finger of names.keys()) await fingers.up(finger);
    return (await status(page)).player;
  }
  const spawn = await hold([], 10);
  const leap = await hold(['Jump', /right/i], 15);
  expect(spawn.y - leap.y).toBeGreaterThan(12);
  expect(leap.x - spawn.x).toBeGreaterThan(12);
  expect(await hold(['Retry level'], 90)).toEqual(spawn);
  expect(Math.abs((await hold(['Dash'], 20)).x - spawn.x)).toBeGreaterThan(45);

  await page.evaluate(() => {
    const { sim, advance } = window.playhead;
    while (sim.status().level < 2 && sim.status().phase === 'playing') advance(600, 'bot');
  });
  const { level, score, hearts } = await status(page);
  const item = (label) => page.locator(`.playhead-hud [data-label="${label}"]`);
  expect(level).toBeGreaterThan(1);
  await expect(item('Level')).toContainText(String(level));
  await expect(item('Score')).toContainText(String(score));
  await expect(item('Hearts').locator('[role=img]')).toHaveAttribute('aria-label', String(hearts));
});

test('a lost heart leaves an empty slot', async ({ page }) => {
  await stopFrames(page);
  await page.goto(`${site.url}?debug&renderer=canvas&seed=3&play&level=2`);
  await waitForScreen(page, 'playing');
  await page.evaluate(() => {
    const { game } = window.playhead.sim;
    const { status } = game;
    game.status = (world) => ({ ...status(world), hearts: 2 });
  });
  await advance(page, 1);
  const slots = page.locator('.playhead-hud [data-label="Hearts"] img');
  const [first, second, third] = await slots.evaluateAll((all) => all.map(({ src }) => src));
  expect([second === first, third === first, third === undefined]).toEqual([true, false, false]);
});

test('after a game over, the next game begins at level 1 with no score', async ({ page }) => {
  await stopFrames(page);
  await page.goto(`${site.url}?debug&renderer=canvas&seed=3&play&level=6`);
  await waitForScreen(page, 'playing');
  await page.evaluate(() => {
    const { Score, Visit } = window.playhead.sim.world.inspect.resources();
    Score.points = 30;
    Visit.stage = 'over';
  });
  await playToResult(page);
  await enterRun(page, 'Restart');
  expect(await status(page)).toMatchObject({ level: 1, score: 0, hearts: 3 });
});
