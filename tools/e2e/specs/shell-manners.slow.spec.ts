import { press } from '../fixtures/shell/steps.js';
import {
  advance,
  centreOf,
  choose,
  expect,
  menuButton,
  PHONE,
  status,
  stopFrames,
  test,
  untilListening,
  usePage,
  waitForScreen,
} from '../harness/index.js';

const site = usePage('tools/e2e/fixtures/shell');

test.use({ reducedMotion: 'reduce' });

async function open(page, flags = '') {
  await stopFrames(page);
  await page.goto(`${site.url}?debug&renderer=canvas&play${flags}`);
  await waitForScreen(page, 'playing');
}

const screenOf = (page) => page.locator('[data-screen]').getAttribute('data-screen');

test('taps that go on through a death don’t restart, and half a double press never reaches the run', async ({
  page,
}) => {
  await page.clock.install();
  await open(page);
  await page.clock.pauseAt(Date.now() + 60_000);
  await advance(page, 200, { win: true });
  for (const key of ['Space', 'Enter', 'Space', 'Enter']) {
    await page.clock.runFor(400);
    await page.keyboard.press(key);
  }
  expect(await screenOf(page)).toBe('over');
  await page.clock.runFor(700);
  await page.keyboard.press('Space');
  await page.keyboard.press('Space');
  await advance(page, 4);
  expect([await screenOf(page), (await status(page)).jumps]).toEqual(['playing', 0]);
  await page.clock.runFor(400);
  await page.keyboard.press('Space');
  await advance(page, 4);
  expect((await status(page)).jumps).toBe(1);
});

test('a key held through a pause is still held', async ({ page }) => {
  await open(page);
  await page.keyboard.down('ArrowRight');
  await page.keyboard.press('Escape');
  await page.keyboard.press('Escape');
  await advance(page, 5);
  expect((await status(page)).x).toBeGreaterThan(0);
});

test('an arrow that is still held from play moves no highlight, and one held in a menu does', async ({
  page,
}) => {
  // A key that is down already repeats.
  const hold = () => page.keyboard.down('ArrowDown');
  await open(page);
  await hold();
  await advance(page, 1);
  await press(page, 'Pause');
  await hold();
  await expect(menuButton(page, 'Resume')).toBeFocused();
  await press(page, 'Resume');
  await advance(page, 60, { lose: true });
  await untilListening(page);
  await hold();
  await expect(menuButton(page, 'Restart')).toBeFocused();

  await page.keyboard.up('ArrowDown');
  await hold();
  const next = await page.locator(':focus').textContent();
  await hold();
  await expect(page.locator(':focus')).not.toHaveText(next);
});

test('leaving full screen pauses, since the browser keeps that Esc', async ({ page }) => {
  await open(page);
  await page.keyboard.press('Escape');
  await choose(page, ['Options', 'Full Screen']);
  await page.waitForFunction(() => document.fullscreenElement, null, { polling: 20 });
  await choose(page, ['Back', 'Resume']);
  expect(await screenOf(page)).toBe('playing');
  await page.evaluate(() => document.exitFullscreen());
  await waitForScreen(page, 'paused');
});

test('a page’s own button that removes itself leaves the game playing, and listening', async ({
  page,
}) => {
  await open(page);
  for (const parent of ['body', '.playhead-root']) {
    await page.locator(parent).evaluate((host) => {
      const button = host.appendChild(document.createElement('button'));
      Object.assign(button, { textContent: 'Skip', onclick: () => button.remove() });
      Object.assign(button.style, { position: 'fixed', top: '50%', zIndex: 9 });
    });
    const { x, y } = await centreOf(menuButton(page, 'Skip'));
    await page.mouse.click(x, y, { delay: 20 });
    await expect(page.locator('.playhead-root')).toBeFocused();
    expect(await screenOf(page)).toBe('playing');
  }
});

test('a link starts with the game’s chosen address, and is forgotten once it is left', async ({
  page,
}) => {
  await open(page, '&shareUrl=https://games.example/collector');
  await advance(page, 30, {});
  await advance(page, 60, { lose: true });
  await choose(page, 'Share Link');
  const link = await page.locator('.playhead-link').textContent();
  expect(link).toMatch(/^https:\/\/games\.example\/collector#replay=/);

  await page.goto(`${site.url}?debug&renderer=canvas${new URL(link).hash}`);
  await choose(page, 'Take Over');
  await advance(page, 1);
  await page.reload();
  await waitForScreen(page, 'title');
  expect(new URL(page.url()).hash).toBe('');
});

test('help and levels are one press from every menu, Tab wraps, and Esc leaves the ending', async ({
  page,
}) => {
  await open(page, '&level=10');
  async function visitBoth() {
    for (const name of ['How to Play', 'Level Select']) {
      await choose(page, name);
      await expect(page.getByRole('heading', { name })).toBeVisible();
      await page.keyboard.press('Escape');
    }
  }
  await page.keyboard.press('Escape');
  await visitBoth();
  await menuButton(page, 'How to Play').press('Tab');
  await expect(menuButton(page, 'Resume')).toBeFocused();
  await press(page, 'Resume');
  await advance(page, 60, { win: true });
  await visitBoth();
  await untilListening(page);
  await page.keyboard.press('Escape');
  expect(await screenOf(page)).toBe('title');
  await visitBoth();
  // The address's level has been won, so Play moves on.
  await choose(page, 'Play');
  expect(await page.evaluate(() => window.playhead.sim.options.level)).toBe(1);
});

test('the effects slider plays a sample', async ({ page }) => {
  await page.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype;
    window.sounds = 0;
    AudioBufferSourceNode.prototype.start = function (...given) {
      window.sounds++;
      start.apply(this, given);
    };
  });
  await open(page);
  await page.keyboard.press('Escape');
  await choose(page, 'Options');
  await page.waitForFunction(() => window.sounds > 0, null, { polling: 20 });
  const before = await page.evaluate(() => window.sounds);
  let volume = 0;
  await expect(async () => {
    await page.getByLabel('Effects volume').fill(String(50 + 5 * (volume++ % 2)));
    expect(await page.evaluate(() => window.sounds)).toBeGreaterThan(before);
  }).toPass();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('turning it pauses, and a long page then shows that it scrolls', async ({ page }) => {
    await open(page);
    await page.touchscreen.tap(200, 300);
    await page.setViewportSize({ width: 568, height: 260 });
    await waitForScreen(page, 'paused');
    await choose(page, 'How to Play');
    await advance(page, 0);
    const body = page.locator('.playhead-body');
    await expect(body).toHaveAttribute('data-more');
    await body.evaluate((text) => text.scrollTo(0, 1e4));
    await advance(page, 0);
    await expect(body).not.toHaveAttribute('data-more');
  });
});
