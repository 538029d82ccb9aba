import {
  advance,
  centreOf,
  choose,
  enterRun,
  expect,
  menuButton,
  PAGES,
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

const site = useGame('runner');

test.beforeEach(({ page }) => stopFrames(page));

function open(page, query = '&renderer=canvas') {
  return page.goto(`${site.url}?debug&seed=3${query}`);
}

async function expectAfterTicks(page, expected) {
  await advance(page, 3);
  expect(await status(page)).toMatchObject(expected);
}

/** The middle of each touch button, all of which must be large and within a thumb's reach. */
async function touchButtons(page) {
  const boxes = await page
    .locator('.playhead-touch-button')
    .evaluateAll((all) =>
      all.map((button) => ({ name: button.ariaLabel, ...button.getBoundingClientRect().toJSON() })),
    );
  expect(boxes.map(({ name }) => name)).toEqual(['Left', 'Jump', 'Right', 'Shock wave']);
  return boxes.map((box) => {
    expect(Math.min(box.width, box.height)).toBeGreaterThanOrEqual(48);
    expect(box.y).toBeGreaterThan(0.4 * page.viewportSize().height);
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  });
}

test('WebGL draws the same road as Canvas 2D', async ({ page }) => {
  await page.setViewportSize({ width: 480, height: 300 });
  const pictures = [];
  for (const renderer of ['canvas', 'webgl']) {
    await open(page, `&play&renderer=${renderer}`);
    await waitForScreen(page, 'playing');
    pictures.push(
      await page.evaluate(() => {
        window.playhead.advance(170);
        const copy = new OffscreenCanvas(24, 15).getContext('2d');
        copy.imageSmoothingQuality = 'high';
        copy.drawImage(document.querySelector('canvas'), 0, 0, 24, 15);
        return [...copy.getImageData(0, 0, 24, 15).data].filter((_, i) => i % 4 < 3);
      }),
    );
  }
  const [flat, accelerated] = pictures;
  const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
  expect(mean(flat)).toBeGreaterThan(40);
  expect(mean(flat.map((value, i) => Math.abs(value - accelerated[i])))).toBeLessThan(4);
});

test('a mission unlocks a look, which is chosen by keyboard and kept, all in Spanish', {
  tag: '@slow',
}, async ({ page }) => {
  await page.setViewportSize({ width: 640, height: 400 });
  await open(page, '&renderer=canvas&lang=es');
  await enterRun(page, 'Jugar');
  await advance(page, 4100, 'bot');
  await expect(page.locator('.playhead-banner')).toContainText('Ciudad Neón');
  await expect(page.getByText('Nuevo aspecto: Medianoche')).toBeVisible();

  const worn = page.locator('.look[aria-pressed=true]');
  await page.keyboard.press('Escape');
  await choose(page, ['Misiones']);
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Enter');
  await expect(worn).toContainText('Menta');
  await page.reload();
  await choose(page, ['Misiones']);
  await expect(worn).toContainText('Menta');
});

test('the daily run keeps a streak and a result to paste, and its link is raced as a ghost', {
  tag: '@slow',
}, async ({ page, context }) => {
  async function finish() {
    await waitForScreen(page, 'playing');
    await advance(page, 400, 'bot');
    await playToResult(page);
  }
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.setViewportSize({ width: 640, height: 400 });
  for (const time of ['2027-03-01T23:59Z', '2027-03-02T00:01Z']) {
    await page.addInitScript((now) => {
      Date.now = () => now;
    }, Date.parse(time));
    await page.goto(`${site.url}?debug&renderer=canvas&daily`);
    await finish();
  }
  const { score } = await status(page);
  await page.locator('[data-id=share-result]').press('Enter');
  await choose(page, ['Copy']);
  const result = await page.evaluate(() => navigator.clipboard.readText());
  expect(result).toMatch(
    new RegExp(`2027-03-02\\n. ${score} points.*\\n. 2-day streak.*\\n.*daily$`),
  );

  await choose(page, ['Back', 'Share Link']);
  const { hash } = new URL(await page.locator('.playhead-link').textContent());
  await page.goto(`${site.url}?debug&renderer=canvas${hash}`);
  await enterRun(page, 'Race');
  await advance(page, 400, 'bot');
  const ghost = page.locator('[data-tag=ghost] b');
  await expect(ghost).toHaveText(String((await status(page)).score));
  await playToResult(page);
  await expect(page.locator('[data-id=restart]')).toContainText('A tie');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a swipe that starts on a button and crosses another is one swipe', async ({ page }) => {
    await open(page, '&renderer=canvas&play');
    await waitForScreen(page, 'playing');
    const fingers = await touchscreen(page);
    const [left, , right] = await touchButtons(page);
    for (const [from, [across, up], after] of [
      [left, [120, 0], { lane: 2, ability: 10 }],
      [right, [-120, 0], { lane: 1, ability: 10 }],
      [left, [0, 120], { lane: 1, ability: 9 }],
    ]) {
      await fingers.down(1, from);
      for (const share of [0.5, 1]) {
        await advance(page, 3);
        await fingers.move(1, { x: from.x + share * across, y: from.y - share * up });
      }
      await expectAfterTicks(page, after);
      await fingers.up(1);
      await expectAfterTicks(page, after);
    }
  });

  test('touch goes from the title through play and pause to Game Over, and a cheat sets no record', async ({
    page,
  }) => {
    await open(page);
    await enterRun(page, 'Play', 'tap');
    const fingers = await touchscreen(page);
    const [left, jump, , special] = await touchButtons(page);
    await fingers.down(1, left);
    await fingers.down(2, jump);
    await expectAfterTicks(page, { lane: 0, ability: 9 });
    await fingers.up(2);
    await fingers.down(2, special);
    await expectAfterTicks(page, { ability: 4 });
    for (const finger of [1, 2]) await fingers.up(finger);

    await fingers.down(1, await centreOf(menuButton(page, 'Pause')));
    await fingers.up(1);
    await waitForScreen(page, 'paused');
    await resize(page, PHONE_SIDEWAYS.viewport);
    await enterRun(page, 'Resume', 'tap');
    await advance(page, 60);
    const sideways = await touchButtons(page);
    const { width } = PHONE_SIDEWAYS.viewport;
    expect(width - sideways[1].x, 'Jump is under the right thumb').toBeLessThan(100);
    expect(sideways[3].x, 'the shock wave is under the left').toBeLessThan(100);
    await fingers.down(1, sideways[2]);
    await fingers.down(2, sideways[3]);
    await expectAfterTicks(page, { lane: 1, ability: 4 });
    for (const finger of [1, 2]) await fingers.up(finger);
    await expect(page.locator('.playhead-banner')).toContainText('needs 5 ability points');
    await expect(page.locator('[data-label="Ability"] .playhead-hud-value')).toHaveText('4');

    await fingers.down(1, { x: 400, y: 180 });
    await fingers.move(1, { x: 480, y: 180 });
    await expectAfterTicks(page, { lane: 2 });
    await page.keyboard.press('g');
    await expectAfterTicks(page, { health: 6 });
    await expect(page.locator('[data-label="Record"]')).toContainText('cheat used');
    await advance(page, 1800, 'bot');
    await playToResult(page);
    const { score } = await status(page);
    expect(score).toBeGreaterThan(0);
    await expect(page.locator('.playhead-tally dd')).toHaveText([String(score), '–']);

    // The finger rests before it lifts, or the browser may take the next tap as stopping a fling.
    await page.waitForTimeout(150);
    await fingers.up(1);
    await choose(page, ['Main Menu', ...PAGES.howToPlay], 'tap');
    await expect(page.getByRole('dialog')).toContainText('Shock wave');
    await expect(page.getByRole('dialog')).not.toContainText('Cheat');
  });
});
