import { centreOf, expect, PHONE, test, touchscreen, usePage } from '../harness/index.js';

const site = usePage('tools/e2e/fixtures/input', {
  headers: { 'Content-Security-Policy': "default-src 'self'; img-src data:" },
});

const tick = (page, game = 0) => page.evaluate((index) => window.games[index].tick(), game);
const pause = (page) =>
  page.evaluate(() => Object.assign(games[0].controls, { enabled: false }) && 0);
const buttons = (page) => page.locator('.game').first().locator('.playhead-touch > button');

test.beforeEach(({ page }) => page.goto(site.url));

test.describe('with keys and a mouse', () => {
  test.use({ viewport: { width: 400, height: 300 } });

  test('keys reach only the game in focus, and are released as the focus leaves', async ({
    page,
  }) => {
    await expect(buttons(page).first()).toBeHidden();
    await page.locator('.game').first().focus();
    await page.keyboard.down('Space');
    expect([(await tick(page)).fire, (await tick(page, 1)).fire]).toEqual([true, false]);
    await page.locator('.game').last().focus();
    expect(await tick(page)).toMatchObject({ fire: false, cancel: true });
  });

  test('play neither scrolls nor clicks Resume again, and leaves shortcuts alone', async ({
    page,
  }) => {
    await pause(page);
    await page.getByText('Resume').first().click();
    await page.evaluate(() => {
      window.prevented = {};
      addEventListener('keydown', (event) => {
        window.prevented[event.code] = event.defaultPrevented;
      });
    });
    for (const key of ['Space', 'ArrowDown', 'Control+KeyR']) await page.keyboard.press(key);
    expect(await tick(page)).toMatchObject({ fire: true, thrust: false });
    expect(await page.evaluate(() => [games[0].clicks, scrollY, prevented])).toEqual([
      1,
      0,
      { Space: true, ArrowDown: true, ControlLeft: false, KeyR: false },
    ]);
  });

  test('fire, still held when a menu opens, does not click its button', async ({ page }) => {
    await page.locator('.game').first().focus();
    await page.keyboard.down('Space');
    await pause(page);
    await page.getByText('Resume').first().focus();
    await page.keyboard.down('Space');
    await page.keyboard.up('Space');
    expect(await page.evaluate(() => games[0].clicks)).toBe(0);
    await page.keyboard.press('Space');
    expect(await page.evaluate(() => games[0].clicks)).toBe(1);
  });

  test('a drag that is released outside the window fires', async ({ page }) => {
    await page.mouse.move(100, 100);
    await page.mouse.down();
    expect(await tick(page)).toMatchObject({ pull: true, aim: { x: 100, y: 100 } });
    await page.mouse.move(-50, 120);
    await page.mouse.up();
    expect(await tick(page)).toMatchObject({ pull: false, cancel: false, aim: { x: -50, y: 120 } });
  });

  test('the right button cancels in mid-drag', async ({ page }) => {
    await page.mouse.move(100, 100);
    await page.mouse.down();
    await page.mouse.down({ button: 'right' });
    expect(await tick(page)).toMatchObject({ pull: true, cancel: true });
  });
});

test.describe('on a small phone', () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 640 } });

  test('four buttons fit side by side, clear of notches, and leave with the game', async ({
    page,
  }) => {
    const session = await page.context().newCDPSession(page);
    const insets = { left: 30, right: 30, bottom: 34 };
    await session.send('Emulation.setSafeAreaInsetsOverride', { insets });
    await expect(buttons(page)).toHaveCount(4);
    let edge = insets.left;
    for (const button of await buttons(page).all()) {
      const { x, y, width, height } = await button.boundingBox();
      expect(Math.min(width, height)).toBeGreaterThanOrEqual(48);
      expect(x).toBeGreaterThanOrEqual(edge - 0.1);
      expect(y + height).toBeLessThanOrEqual(640 - insets.bottom);
      edge = x + width;
    }
    expect(edge).toBeLessThanOrEqual(360 - insets.right);
    await pause(page);
    await expect(buttons(page).first()).toBeHidden();
    await page.evaluate(() => games.map(({ controls }) => controls.destroy()));
    await expect(buttons(page)).toHaveCount(0);
    expect(await page.evaluate(() => document.adoptedStyleSheets.length)).toBe(0);
  });

  test('one thumb holds and slides while another taps', async ({ page }) => {
    const touch = await touchscreen(page);
    const [left, right, , fire] = await Promise.all((await buttons(page).all()).map(centreOf));
    await touch.down(0, left);
    await touch.down(1, fire);
    await touch.up(1);
    expect(await tick(page)).toMatchObject({ turn: -1, fire: true, pull: false });
    await touch.move(0, right);
    expect(await tick(page)).toMatchObject({ turn: 1, fire: false });
    await expect(page.locator('[data-pressed]')).toHaveAccessibleName('Turn right');
    await touch.up(0);
    expect(await tick(page)).toMatchObject({ turn: 0 });
  });

  test('three fingers work a d-pad, a stick and a button, and keep them through a pause', async ({
    page,
  }) => {
    await page.goto(`${site.url}?sticks`);
    const touch = await touchscreen(page);
    const [walk, shoot, fire] = await Promise.all(
      ['Walk', 'Shoot', 'Fire'].map((name) => centreOf(page.getByLabel(name).first())),
    );
    await touch.down(0, { x: walk.x - 40, y: walk.y });
    await touch.down(1, shoot);
    await touch.down(2, fire);
    await touch.move(1, { x: shoot.x, y: shoot.y - 300 });
    const up = { x: expect.closeTo(0), y: expect.closeTo(-1) };
    const held = { walk: { x: -1, y: 0 }, shoot: up, fire: true, pull: false };
    expect(await tick(page)).toEqual(held);
    await pause(page);
    await touch.up(0);
    await page.evaluate(() => Object.assign(games[0].controls, { enabled: true }) && 0);
    expect(await tick(page)).toEqual({ ...held, walk: { x: 0, y: 0 } });
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });

  test('a small button is pressed by a tap, but not by a slide', async ({ page }) => {
    const touch = await touchscreen(page);
    const reset = await centreOf(page.getByLabel('Reset').first());
    await touch.down(0, await centreOf(buttons(page).last()));
    await touch.move(0, reset);
    expect(await tick(page)).toMatchObject({ fire: true, reset: false });
    await touch.up(0);
    await touch.down(0, reset);
    expect(await tick(page)).toMatchObject({ fire: false, reset: true });
  });

  test('a swipe presses without scrolling, and a cancelled drag says so', async ({ page }) => {
    const touch = await touchscreen(page);
    await touch.down(0, { x: 180, y: 400 });
    await touch.move(0, { x: 185, y: 300 });
    expect(await tick(page)).toMatchObject({ thrust: true, pull: true });
    await touch.cancel();
    expect(await tick(page)).toMatchObject({ thrust: false, pull: false, cancel: true });
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });
});
