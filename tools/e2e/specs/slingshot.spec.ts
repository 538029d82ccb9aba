import { readFileSync } from 'node:fs';
import {
  advance,
  choose,
  enterRun,
  expect,
  loseRun,
  menuButton,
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

async function openEditor(page, by, names = ['Level Editor', 'New Level'], query = '') {
  await stopFrames(page);
  await page.goto(`${site.url}?debug&renderer=canvas${query}`);
  await choose(page, names, by);
  await advance(page, 0);
}

/** The pieces of the latest draft, as this browser has stored it. */
function storedPieces(page) {
  return page.evaluate(
    () => JSON.parse(localStorage.getItem('playhead:slingshot:own.drafts')).data[0].level.pieces,
  );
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
    // A click far from the sling, with no drag, is not a shot.
    await page.mouse.move(MOUTH.x - 80, MOUTH.y + 26);
    await page.mouse.down();
    await pull(page);
    await page.mouse.up();
    await pull(page);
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
      await page.mouse.move(MOUTH.x, MOUTH.y);
      await page.mouse.down();
      await pull(page);
      await page.mouse.move(MOUTH.x - 80, MOUTH.y + down);
      await pull(page);
      await page.mouse.up();
      await advance(page, 320);
    }
    expect((await status(page)).enemies).toBe(0);
    await playToResult(page);
    await enterRun(page, 'Next Level', 'click');
    expect((await status(page)).level).toBe(2);
  });

  test('a lost level gives its advice again, and can be skipped', async ({ page }) => {
    await start(page, 6);
    await loseRun(page);
    await expect(page.locator('.playhead-lines')).toContainText('Falling stones count too');
    await enterRun(page, 'Skip Level', 'click');
    expect((await status(page)).level).toBe(7);
  });

  test('a level is built, won and shared, and opens from its link and its file', {
    tag: '@slow',
  }, async ({ page }) => {
    const title = '<img src=x> & {shots}';
    await openEditor(page, 'key');
    await page.getByRole('textbox').fill(title);
    await choose(page, 'Share');
    await expect(page.getByText('win it first')).toBeVisible();
    await choose(page, 'Back');
    await choose(page, 'Crate', 'click');
    await page.mouse.click(300, 150);
    await page.keyboard.press('r');
    expect((await storedPieces(page)).at(-1)).toMatchObject({ form: 'box', angle: 0.261799 });
    await page.keyboard.press('Delete');
    await page.keyboard.press('Control+z');
    const pieces = await storedPieces(page);
    expect(pieces).toHaveLength(7);

    await enterRun(page, 'Test');
    while ((await status(page)).phase === 'playing') await advance(page, 200, 'bot');
    await playToResult(page);
    await choose(page, 'Share Level');
    const link = await page.locator('.playhead-link').textContent();
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      choose(page, 'Save File'),
    ]);
    const file = readFileSync(await download.path(), 'utf8');
    expect(JSON.parse(file).level).toMatchObject({ title, pieces });

    // With the same flags as before, the browser would only change the fragment, and not load the page.
    await page.goto(link.replace('#', '?debug&renderer=canvas&lang=en#'));
    await expect(page.getByRole('heading', { name: title })).toBeVisible();
    await choose(page, ['Back', 'Level Editor']);
    await expect(page.getByText('Ready to share')).toBeVisible();
    async function open(text) {
      const [picker] = await Promise.all([
        page.waitForEvent('filechooser'),
        choose(page, 'Open File'),
      ]);
      await picker.setFiles({ name: 'a.json', mimeType: 'text/plain', buffer: Buffer.from(text) });
    }
    await open(file.replace(/"shots":\[.*?\]/, '"shots":[]'));
    await expect(page.getByText('no win that works')).toBeVisible();
    await choose(page, 'Back');
    await open(file);
    await menuButton(page, 'Watch the Win').waitFor();
    await enterRun(page, 'Play');
    await advance(page, 1);
    await expect(page.getByText(title).first()).toBeAttached();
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

  test('five stars keep to one row at 320 pixels, in Spanish', async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await start(page, '1&lang=es');
    const stars = page.locator('.playhead-hud-icons img');
    const tops = await stars.evaluateAll((all) => all.map(({ offsetTop }) => offsetTop));
    expect(tops).toEqual(Array(5).fill(tops[0]));
  });

  test("the boulder's button asks first, and No costs nothing", async ({ page }) => {
    await start(page, 1);
    const { x, y, width, height } = await page.locator('.playhead-touch-button').boundingBox();
    expect(y + height).toBeLessThan(PHONE.viewport.height / 4);
    await page.touchscreen.tap(x + width / 2, y + height / 2);
    await advance(page, 2);
    await page.locator('[data-id=keep-playing]').waitFor();
    await page.keyboard.press('Escape');
    await waitForScreen(page, 'playing');
    expect((await status(page)).usedBoulder).toBe(false);
  });

  test('a finger builds in Spanish, and a pinch builds nothing', { tag: '@slow' }, async ({
    page,
  }) => {
    await openEditor(page, 'tap', ['Editor de niveles', 'Nuevo nivel', 'Caja'], '&lang=es');
    const screen = await touchscreen(page);
    // A finger rests before it lifts, or the browser may take the next tap as stopping a fling.
    const rest = () => page.waitForTimeout(200);
    await page.touchscreen.tap(100, 400);
    const placed = (await storedPieces(page)).at(-1);
    await screen.down(1, { x: 100, y: 400 });
    await screen.move(1, { x: 100, y: 300 });
    await rest();
    await screen.up(1);
    const pieces = await storedPieces(page);
    expect(pieces.at(-1).y).toBeLessThan(placed.y - 100);

    await screen.down(1, { x: 200, y: 300 });
    await screen.down(2, { x: 260, y: 300 });
    await screen.move(2, { x: 340, y: 300 });
    await rest();
    await screen.up(1);
    await screen.up(2);
    expect(await storedPieces(page)).toEqual(pieces);
    await choose(page, 'Borrar', 'tap');
    await expect.poll(() => storedPieces(page)).toEqual(pieces.slice(0, -1));
  });
});
