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
} from '../harness/index.js';

const site = useGame('platformer');
const QUERY = '?debug&renderer=canvas&seed=3';

test.use({ viewport: { width: 480, height: 270 } });

function until(page, axis, sign, from) {
  return page.waitForFunction(
    ([name, way, start]) => (window.playhead.sim.status().player[name] - start[name]) * way > 12,
    [axis, sign, from],
  );
}

/** Jumps and runs at once, dashes and retries, through whatever device `hold` works. */
async function playEveryAction(page, hold) {
  await waitForScreen(page, 'playing');
  const { player: spawn } = await status(page);
  const stopJumping = await hold('jump');
  await until(page, 'y', -1, spawn);
  const stopRunning = await hold('right');
  await until(page, 'x', 1, spawn);
  await stopJumping();
  await stopRunning();

  const stopRetrying = await hold('retry');
  await expect.poll(async () => (await status(page)).player).toEqual(spawn);
  await stopRetrying();

  const stopDashing = await hold('dash');
  await page.waitForFunction(
    (x) => Math.abs(window.playhead.sim.status().player.x - x) > 45,
    spawn.x,
  );
  await stopDashing();
}

test('the keyboard plays, and the HUD follows a run through the door', async ({ page }) => {
  await page.goto(site.url + QUERY);
  await waitForScreen(page, 'title');
  await page.keyboard.press('Enter');
  const keys = { jump: 'Space', right: 'KeyD', dash: 'ShiftLeft', retry: 'KeyR' };
  await playEveryAction(page, async (action) => {
    await page.keyboard.down(keys[action]);
    return () => page.keyboard.up(keys[action]);
  });

  while ((await status(page)).level < 2) await advance(page, 90, 'bot');
  const { score, hearts } = await status(page);
  const item = (label) => page.locator(`.playhead-hud [data-label="${label}"]`);
  await expect(item('Level')).toContainText('2');
  await expect(item('Score')).toContainText(String(score));
  await expect(item('Hearts').locator('img')).toHaveCount(hearts);
});

test('after a game over, the next game begins at level 1 with no score', async ({ page }) => {
  await page.goto(`${site.url}${QUERY}&play&level=6`);
  await waitForScreen(page, 'playing');
  await page.evaluate(() => {
    const { Score, Visit } = window.playhead.sim.world.inspect.resources();
    Score.points = 30;
    Visit.stage = 'over';
  });
  await advance(page, 90);
  await waitForScreen(page, 'over');
  await page.getByRole('button', { name: 'Restart' }).click();
  await waitForScreen(page, 'playing');
  expect(await status(page)).toMatchObject({ level: 1, score: 0, hearts: 3 });
});

test('a gamepad plays', async ({ page }) => {
  await page.goto(`${site.url}${QUERY}&play`);
  const pad = await gamepad(page);
  const [buttons, axes] = [{}, {}];
  const controls = {
    jump: [buttons, 0],
    right: [axes, 0],
    dash: [buttons, 2],
    retry: [buttons, 3],
  };
  await playEveryAction(page, async (action) => {
    const [group, index] = controls[action];
    const set = (value) => {
      group[index] = value;
      return pad.set(buttons, axes);
    };
    await set(1);
    return () => set(0);
  });
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('two thumbs play', async ({ page }) => {
    await page.goto(site.url + QUERY);
    await page.getByRole('button', { name: 'Play', exact: true }).tap();
    const fingers = await touchscreen(page);
    const names = { jump: 'Jump', right: /right/i, dash: 'Dash', retry: 'Retry level' };
    await playEveryAction(page, async (action) => {
      const finger = Object.keys(names).indexOf(action);
      await fingers.down(finger, await centreOf(page.getByLabel(names[action])));
      return () => fingers.up(finger);
    });
  });
});
