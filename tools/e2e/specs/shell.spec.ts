import { readFileSync } from 'node:fs';
import { audit, press, tickOf } from '../fixtures/shell/steps.js';
import {
  advance,
  centreOf,
  expect,
  gamepad,
  PHONE,
  status,
  test,
  touchscreen,
  usePage,
  waitForScreen,
  waitTicks,
} from '../harness/index.js';

const site = usePage('tools/e2e/fixtures/shell', {
  headers: { 'Content-Security-Policy': "default-src 'self'; img-src 'self' data:" },
});

async function open(page, flags = '') {
  await page.goto(`${site.url}?debug&renderer=canvas${flags}`);
  await waitForScreen(page, flags.includes('&play') ? 'playing' : 'title');
}

const focused = (page) => page.locator(':focus');

async function keys(page, ...names) {
  for (const name of names) await page.keyboard.press(name);
}

async function finish(page, how, jumps = 0) {
  for (let i = 0; i < 2 * jumps; i++) await advance(page, 1, { jump: i % 2 === 0 });
  await advance(page, 100, { [how]: true });
  await waitForScreen(page, 'over');
}

test('the keyboard alone works every screen, settings are kept, and axe finds no fault', async ({
  page,
}) => {
  await page.setViewportSize({ width: 520, height: 520 });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await open(page);
  const check = async () => expect(await audit(page)).toEqual([]);
  await check();
  await keys(page, 'ArrowDown', 'Enter');
  await check();
  await keys(page, 'Escape', 'ArrowDown', 'Enter');
  await expect(page.getByRole('button', { name: 'Reduced Motion' })).toHaveAttribute(
    'aria-pressed',
    'true',
  );
  await check();
  await keys(page, 'Enter');
  await expect(page.getByText('A coin is worth ten points.')).toBeVisible();
  await check();
  await keys(page, 'Escape', 'ArrowRight', 'Enter', 'ArrowDown', 'ArrowDown', 'Enter', 'KeyJ');
  await expect(focused(page)).toHaveAccessibleName('Jump: J');
  await keys(page, 'Escape', 'ArrowRight', 'Enter');
  await expect(page.getByText('MPL-2.0')).toBeVisible();
  await keys(page, 'Escape', 'ArrowDown', 'ArrowLeft', 'ArrowDown', 'ArrowDown', 'Space');

  await open(page);
  await press(page, 'Options');
  await expect(page.getByLabel('Music volume')).toHaveValue('65');
  await expect(page.getByRole('button', { name: 'Mute Sound' })).toHaveAttribute(
    'aria-pressed',
    'true',
  );
  await keys(page, 'Escape', 'ArrowUp', 'ArrowUp', 'Enter', 'KeyJ');
  await expect(page.locator('[data-label=Score]')).toHaveText('Score1');
  await check();
  await keys(page, 'KeyN');
  await waitForScreen(page, 'over');
  await expect(page.getByRole('dialog')).toHaveAccessibleName('Game Over. Score 1, a new best');
  await check();
  await press(page, 'Main Menu');
  await press(page, 'Quit');
  await waitForScreen(page, 'goodbye');
});

test('a gamepad starts, pauses and resumes', async ({ page }) => {
  await open(page);
  const pad = await gamepad(page);
  await pad.tap(0);
  await waitForScreen(page, 'playing');
  await pad.tap(9);
  await pad.tap(13);
  await expect(focused(page)).toHaveText('Restart');
  await pad.tap(1);
  await waitForScreen(page, 'playing');
  expect((await status(page)).jumps).toBe(0);
});

test('Space after clicking Resume is the game’s, and losing the focus pauses', async ({ page }) => {
  await open(page, '&play');
  await keys(page, 'Escape');
  await press(page, 'Resume');
  await keys(page, 'Space');
  await waitTicks(page, 3);
  expect((await status(page)).jumps).toBe(1);
  await page.evaluate(() => window.dispatchEvent(new Event('blur')));
  await waitForScreen(page, 'paused');
});

test('a tab that is hidden for a minute pauses, and nothing is made up afterwards', async ({
  page,
}) => {
  await page.clock.install();
  await open(page, '&play');
  const setHidden = (value) =>
    page.evaluate((isHidden) => {
      Object.defineProperty(document, 'hidden', { value: isHidden, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, value);
  await setHidden(true);
  await page.clock.pauseAt(Date.now() + 60_000);
  const before = await tickOf(page);
  await setHidden(false);
  await waitForScreen(page, 'paused');
  await keys(page, 'Escape');
  await page.clock.runFor(500);
  expect((await tickOf(page)) - before).toBeGreaterThanOrEqual(28);
  expect((await tickOf(page)) - before).toBeLessThanOrEqual(31);
});

test('a win keeps its stars, offers the next level, and two tabs keep both scores', {
  tag: '@slow',
}, async ({ page, context }) => {
  await open(page);
  const other = await context.newPage();
  await open(other, '&play&level=5');
  await finish(other, 'lose', 7);
  await other.close();
  await press(page, 'Play');
  await finish(page, 'win', 2);
  await press(page, 'Next Level');
  expect(await page.evaluate(() => window.playhead.sim.options)).toEqual({ level: 2 });
  await open(page);
  expect(await page.evaluate(() => window.readBestScore('collector'))).toBe(7);
  await press(page, 'Level Select');
  await expect(focused(page)).toContainText('Room 2');
  await expect(page.getByRole('button', { name: /Room 1 2 of 3 stars Best 2/ })).toBeVisible();
});

test('blocked storage and bad flags each get one note, and the game plays', async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('denied', 'SecurityError');
      },
    }),
  );
  await open(page, '&play&level=<b>99');
  await finish(page, 'lose', 3);
  await expect(page.locator('.playhead-note')).toHaveText([
    /not saving/,
    /level=<b>99.*from 1 to 10/,
  ]);
  await expect(page.locator('dd')).toHaveText(['3', '3']);
});

test('a system that throws stops the game with its name and a replay to save', async ({
  page,
  errors,
}) => {
  await open(page, '&play');
  await keys(page, 'KeyC');
  await expect(page.getByRole('alert')).toHaveText(
    /^obey failed on tick \d+: the <b>floor<\/b> gave way$/,
  );
  expect(errors.splice(0)).toHaveLength(1);
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Save Replay')]);
  expect(JSON.parse(readFileSync(await download.path(), 'utf8')).inputs.crash.slice(-2)).toEqual([
    1, 1,
  ]);
  await press(page, 'Restart');
  await waitTicks(page, 3);
});

test('a missing image is named on screen, over a button that fits', async ({ page, errors }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto(`${site.url}?renderer=canvas&missing`);
  await expect(page.getByRole('alert')).toContainText('nowhere.png');
  expect(errors.splice(0).join()).toContain('nowhere.png');
  const [message, button] = [page.getByRole('alert'), focused(page)];
  await expect(button).toHaveText('Try Again');
  expect((await button.boundingBox()).width).toBeLessThan((await message.boundingBox()).width);
});

test('two games on a page do not cross', async ({ page }) => {
  await page.goto(`${site.url}?renderer=canvas&boxed`);
  await page.evaluate(() => Promise.all([window.mountInBox().ready, window.mountInBox().ready]));
  const [first, second] = await page.getByRole('region').all();
  await press(first, 'Play');
  await press(second, 'Play');
  await keys(page, 'Space');
  await expect(page.locator('[data-label=Score]')).toHaveText(['Score0', 'Score1']);
  await expect(first).toHaveAttribute('data-screen', 'paused');
});

test('50 restarts and 20 mounts leave no listeners, elements, styles or heap behind', {
  tag: '@slow',
}, async ({ page }) => {
  await page.goto(`${site.url}?renderer=canvas&boxed&play&debug`);
  const session = await page.context().newCDPSession(page);
  async function cycle(mounts, restarts) {
    await page.evaluate(
      async ([mountCount, restartCount]) => {
        for (let i = 0; i < mountCount; i++) {
          window.shown?.unmount();
          window.shown?.parent.remove();
          window.shown = window.mountInBox();
          // Some are unmounted while they are still loading.
          if (i % 4 !== 0) await window.shown.ready;
        }
        for (let i = 0; i < restartCount; i++) {
          window.playhead.advance(100, { lose: true });
          document.querySelector('.playhead-menu button').click();
        }
        window.playhead.advance(100, { lose: true });
        for (const animation of document.getAnimations()) animation.cancel();
      },
      [mounts, restarts],
    );
    // The page runs on, so a reading includes whatever it has made since the collection.
    let usedSize = Infinity;
    for (let i = 0; i < 4; i++) {
      await waitTicks(page, 5);
      await session.send('HeapProfiler.collectGarbage');
      usedSize = Math.min(usedSize, (await session.send('Runtime.getHeapUsage')).usedSize);
    }
    const { nodes, jsEventListeners } = await session.send('Memory.getDOMCounters');
    const sheets = await page.evaluate(() => document.adoptedStyleSheets.length);
    return { counts: { nodes, jsEventListeners, sheets }, usedSize };
  }
  // Enough runs to fill the top ten.
  const before = await cycle(4, 12);
  const after = await cycle(20, 50);
  expect(after.counts).toEqual(before.counts);
  expect(after.usedSize - before.usedSize).toBeLessThan(1.5e6);
});

test.describe('on a small phone', () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 640 }, reducedMotion: 'reduce' });

  test('a second finger can pause', async ({ page }) => {
    await open(page, '&play');
    const fingers = await touchscreen(page);
    await fingers.down(0, { x: 100, y: 300 });
    await fingers.down(1, await centreOf(page.getByRole('button', { name: 'Pause' })));
    await fingers.up(1);
    await expect(page.getByRole('button', { name: 'Resume' })).toBeVisible();
  });

  test('every button is on screen and large enough to tap, either way up', async ({ page }) => {
    const misfits = () =>
      page.getByRole('button').evaluateAll((buttons) =>
        buttons
          .filter((button) => {
            const { top, left, right, bottom, height } = button.getBoundingClientRect();
            return top < 0 || left < 0 || right > innerWidth || bottom > innerHeight || height < 44;
          })
          .map((button) => button.textContent),
      );
    async function tap(name) {
      for (const [width, height] of [
        [640, 360],
        [360, 640],
      ]) {
        await page.setViewportSize({ width, height });
        await expect.poll(misfits).toEqual([]);
      }
      await page.getByRole('button', { name, exact: true }).tap();
    }
    await open(page);
    // Turning the phone in play pauses.
    for (const name of ['Options', 'Back', 'Play', 'Resume']) await tap(name);
    await finish(page, 'win', 1);
    for (const name of ['Watch Replay', 'Close Replay']) await tap(name);
  });
});
