import { readFileSync } from 'node:fs';
import { audit, press, tickOf } from '../fixtures/shell/steps.js';
import {
  advance,
  choose,
  expect,
  gamepad,
  menuButton,
  PHONE,
  restBetweenFrames,
  status,
  stopFrames,
  test,
  untilListening,
  usePage,
  waitForScreen,
} from '../harness/index.js';

const site = usePage('tools/e2e/fixtures/shell', {
  headers: { 'Content-Security-Policy': "default-src 'self'; img-src 'self' data:" },
});

test.use({ reducedMotion: 'reduce' });

async function open(page, flags) {
  await page.goto(`${site.url}?debug&renderer=canvas&${flags}`);
  await waitForScreen(page, flags.includes('&play') ? 'playing' : 'title');
}

/** Presses each key, and gives the run the ticks that it needs to answer. */
async function keys(page, ...names) {
  for (const name of names) {
    await untilListening(page);
    await page.keyboard.press(name);
    await advance(page, 2);
  }
}

const panel = (page, name) => page.getByRole('dialog', { name });

test('a game edits a menu, and adds a screen and a setting that is kept', async ({ page }) => {
  await stopFrames(page);
  await open(page, 'quest');
  await expect(page.locator('.playhead-menu button')).toHaveText([
    'Play',
    'Saved Games',
    'Options',
    'Story',
  ]);
  await choose(page, ['Options', 'Pace Slow']);
  await open(page, 'quest');
  await choose(page, 'Story');
  await expect(panel(page, 'Story')).toContainText('fast');
  await keys(page, 'Escape');
  await expect(menuButton(page, 'Story')).toBeFocused();
});

test('keys work every panel, a screen reader can read them, and the choices replay', async ({
  page,
}) => {
  await stopFrames(page);
  await open(page, 'quest&play');
  await keys(page, 'KeyE');
  await expect(panel(page, 'Pedlar')).toHaveAccessibleDescription(/empty hands/);
  await keys(page, 'KeyE', 'Enter', 'Enter', 'ArrowDown', 'Space');
  await expect(page.getByRole('button', { name: /^<b>Crown<\/b>.*900$/ })).toBeDisabled();
  expect(await status(page)).toMatchObject({ gold: 5, bag: [0, 1] });
  expect(await audit(page)).toEqual([]);
  await keys(page, 'Escape', 'KeyI', 'ArrowRight');
  await expect(page.locator('.playhead-about')).toContainText('Down is easy');
  expect(await audit(page)).toEqual([]);
  await keys(page, 'Enter', 'KeyI', 'KeyE', 'ArrowDown', 'Enter', 'ArrowRight');
  // Cards can't be closed, so Esc pauses over them.
  await keys(page, 'Escape');
  await choose(page, 'Resume');
  await keys(page, 'Enter', 'KeyN');
  const played = await status(page);
  expect(played).toMatchObject({ bag: [0], gift: 'Luck', phase: 'lost' });
  await advance(page, 60);
  await choose(page, 'Watch Replay');
  await advance(page, 100);
  expect(await status(page)).toEqual(played);
});

test('a gamepad works a panel', async ({ page }) => {
  await restBetweenFrames(page);
  await open(page, 'quest&play');
  const pad = await gamepad(page);
  for (const button of [2, 0, 13, 0, 1]) await pad.tap(button);
  expect(await status(page)).toMatchObject({ panel: 'none', bag: [1] });
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a finger works a panel, and looks at an item before it picks it', async ({ page }) => {
    await stopFrames(page);
    await open(page, 'quest&play');
    async function tap(...names) {
      for (const name of names) {
        await page.getByRole('button', { name }).tap();
        await advance(page, 2);
      }
    }
    await page.touchscreen.tap(200, 300);
    await tap('Talk', 'wares', 'Lantern', 'Rope', 'Close', 'Bag', 'Rope');
    expect((await status(page)).bag).toEqual([0, 1]);
    await tap('Rope');
    expect((await status(page)).bag).toEqual([0]);
  });
});

test('slots, a checkpoint and files each bring a run back, and a bad file changes nothing', {
  tag: '@slow',
}, async ({ page }) => {
  await stopFrames(page);
  await open(page, 'quest&play');
  await keys(page, 'KeyE', 'Enter', 'Enter', 'Escape', 'KeyR', 'Escape');
  const savedAt = await tickOf(page);
  await choose(page, ['Saved Games', 'Slot 2']);
  await expect(page.getByText('The game is saved.')).toBeVisible();
  expect(await audit(page)).toEqual([]);

  await open(page, 'quest');
  await choose(page, ['Saved Games', 'Slot 2']);
  const [download] = await Promise.all([page.waitForEvent('download'), choose(page, 'Export')]);
  const bytes = readFileSync(await download.path());
  await choose(page, 'Load');
  expect([await tickOf(page), (await status(page)).bag]).toEqual([savedAt, [0]]);
  await keys(page, 'KeyN');
  await advance(page, 60);
  await choose(page, 'Continue');
  expect(await status(page)).toMatchObject({ phase: 'playing', bag: [0] });

  await keys(page, 'Escape');
  await choose(page, 'Saved Games');
  async function importFile(buffer) {
    const [picker] = await Promise.all([page.waitForEvent('filechooser'), choose(page, 'Import')]);
    await picker.setFiles({ name: 'quest.save', mimeType: 'application/octet-stream', buffer });
  }
  await importFile(bytes.subarray(0, -9));
  await expect(page.getByRole('status')).toContainText('cut short');
  await importFile(bytes);
  await waitForScreen(page, 'playing');
  expect(await tickOf(page)).toBe(savedAt);
});

test('a long run is not given up without a question', async ({ page }) => {
  await stopFrames(page);
  await open(page, 'quest&play');
  await advance(page, 7300, {});
  await keys(page, 'Escape');
  await choose(page, ['Restart', 'Cancel', 'Main Menu']);
  await expect(menuButton(page, 'Continue')).toHaveAccessibleDescription('Score 0 · 2:01');
  await choose(page, ['Play', 'Give It Up']);
  await waitForScreen(page, 'playing');
  await keys(page, 'KeyR', 'Escape');
  await choose(page, 'Main Menu');
  await expect(menuButton(page, 'Continue')).toHaveAccessibleDescription('Score 0 · 0:00');
});

test('a portal hears of loading, play and scores, and shows an advert before a restart', async ({
  page,
}) => {
  await stopFrames(page);
  await open(page, 'portal');
  await choose(page, 'Play');
  await page.evaluate(() => {
    window.mounted.send({ jump: true });
    window.playhead.advance(1);
    window.mounted.pause();
    window.mounted.resume();
  });
  await advance(page, 60, { lose: true });
  await press(page, 'Restart');
  await page.keyboard.press('Enter');
  await expect(page.locator('[data-screen]')).toHaveAttribute('data-screen', 'over');
  await page.evaluate(() => window.sdk.endAdvert());
  await waitForScreen(page, 'playing');
  expect((await page.evaluate(() => window.sdk.calls)).join(', ')).toBe(
    'loaded, start, stop, start, stop, score 1 of collector, advert, start',
  );
});
