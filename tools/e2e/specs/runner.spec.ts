import {
  advance,
  centreOf,
  expect,
  gamepad,
  PHONE,
  PHONE_SIDEWAYS,
  status,
  test,
  touchscreen,
  useGame,
  waitForScreen,
} from '../harness/index.js';

const site = useGame('runner');
const button = (page, name) => page.getByRole('button', { name, exact: true });
const hudValue = (page, label) => page.locator(`[data-label="${label}"] .playhead-hud-value`);

// The road never waits, so the page's clock stands still and only `advance` runs ticks.
test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    const request = window.requestAnimationFrame;
    window.requestAnimationFrame = (onFrame) => request(() => onFrame(0));
  }),
);

function open(page, query = '&renderer=canvas') {
  return page.goto(`${site.url}?debug&seed=3${query}`);
}

async function expectAfterTicks(page, expected) {
  await advance(page, 3);
  expect(await status(page)).toMatchObject(expected);
}

/** Lets go of the controls until the run is lost. */
async function crash(page) {
  while ((await status(page)).phase === 'playing') await advance(page, 600);
  await advance(page, 60);
  await waitForScreen(page, 'over');
}

test.describe('on a desktop', () => {
  test.use({ viewport: { width: 480, height: 300 } });

  test('every key and cheat works, and a run with cheats sets no record', async ({ page }) => {
    await open(page);
    await waitForScreen(page, 'title');
    await page.keyboard.press('Enter');
    await waitForScreen(page, 'playing');
    for (const [key, expected] of [
      ['Space', { airborne: true, ability: 9 }],
      ['q', { ability: 4 }],
      ['ArrowLeft', { lane: 0 }],
      ['d', { lane: 1 }],
      ['ArrowRight', { lane: 2 }],
      ['a', { lane: 1 }],
      ['g', { health: 6 }],
      ['h', { health: 5 }],
      ['j', { ability: 5 }],
      ['k', { ability: 4 }],
      ['l', { invincible: true }],
      ['l', { invincible: false }],
    ]) {
      await page.keyboard.press(key);
      await expectAfterTicks(page, expected);
    }
    await page.keyboard.press('q');
    await expectAfterTicks(page, { ability: 4 });
    await expect(page.locator('.playhead-banner')).toContainText('needs 5 ability points');
    await expect(hudValue(page, 'Ability')).toHaveText('4');
    await page.keyboard.press('Escape');
    await waitForScreen(page, 'paused');
    await page.keyboard.press('Escape');
    await waitForScreen(page, 'playing');

    await advance(page, 1800, 'bot');
    await crash(page);
    const { score } = await status(page);
    expect(score).toBeGreaterThan(0);
    await expect(page.locator('.playhead-tally dd')).toHaveText([String(score), '0']);
  });

  test('a gamepad starts the run, steers, jumps and fires', async ({ page }) => {
    await open(page);
    await waitForScreen(page, 'title');
    const pad = await gamepad(page);
    await pad.tap(0);
    await waitForScreen(page, 'playing');
    for (const [buttons, axes, expected] of [
      [{ 14: 1 }, {}, { lane: 0 }],
      [{}, { 0: 1 }, { lane: 1 }],
      [{ 0: 1 }, {}, { airborne: true, ability: 9 }],
      [{ 2: 1 }, {}, { ability: 4 }],
    ]) {
      await pad.set(buttons, axes);
      await expectAfterTicks(page, expected);
    }
  });

  test('WebGL draws the same road as Canvas 2D', async ({ page }) => {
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
});

for (const [way, phone] of [
  ['upright', PHONE],
  ['on its side', PHONE_SIDEWAYS],
]) {
  test.describe(`on a phone ${way}`, () => {
    test.use(phone);

    test('touch alone goes from the title through play and pause to Game Over', async ({
      page,
    }) => {
      await open(page);
      await button(page, 'Play').tap();
      await waitForScreen(page, 'playing');
      const fingers = await touchscreen(page);
      const { width, height } = phone.viewport;
      const controls = await page.locator('.playhead-touch-button').evaluateAll((all) =>
        all.map((control) => ({
          name: control.ariaLabel,
          ...control.getBoundingClientRect().toJSON(),
        })),
      );
      expect(controls.map(({ name }) => name)).toEqual(['Left', 'Jump', 'Shock wave', 'Right']);
      const [left, jump, special, right] = controls.map((box) => {
        expect(Math.min(box.width, box.height)).toBeGreaterThanOrEqual(48);
        expect(box.y).toBeGreaterThan(0.7 * height);
        return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
      });

      await fingers.down(1, left);
      await fingers.down(2, jump);
      await expectAfterTicks(page, { lane: 0, ability: 9 });
      await fingers.up(2);
      await fingers.down(2, special);
      await fingers.down(3, right);
      await expectAfterTicks(page, { lane: 1, ability: 4 });
      for (const finger of [1, 2, 3]) await fingers.up(finger);

      await fingers.down(1, await centreOf(button(page, 'Pause')));
      await fingers.up(1);
      await waitForScreen(page, 'paused');
      await button(page, 'Resume').tap();
      await waitForScreen(page, 'playing');
      await advance(page, 3);
      await fingers.down(1, { x: width / 2, y: height / 2 });
      await fingers.move(1, { x: width / 2 + 80, y: height / 2 });
      await expectAfterTicks(page, { lane: 2 });
      await crash(page);
      // The finger rests before it lifts, or the browser may take the next tap as stopping a fling.
      await page.waitForTimeout(150);
      await fingers.up(1);
      await button(page, 'Main Menu').tap();
      await button(page, 'Options').tap();
      await button(page, 'How to Play').tap();
      await expect(page.getByRole('dialog')).toContainText('Shock wave');
      await expect(page.getByRole('dialog')).not.toContainText('Cheat');
    });
  });
}
