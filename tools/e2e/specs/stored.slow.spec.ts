import { readFileSync } from 'node:fs';
import { advance, choose, expect, status, test, waitForScreen } from '../harness/index.js';
import { press } from '../servers/online-page.js';
import { openOn, SAMPLE, servePages, VIEW } from '../stored/pages.js';

const sample = JSON.parse(readFileSync(SAMPLE, 'utf8'));
let served = null;
test.beforeAll(async () => {
  served = await servePages();
});
test.afterAll(() => served.close());

/** Has `check` visit a game in a browser that holds what the second release stored for it. */
function testReturning(id, name, check) {
  test(`the second release’s ${name}`, async ({ browser }) => {
    const site = served.sites[id];
    const origins = [{ origin: new URL(site.url).origin, ...sample[id].stored }];
    const page = await browser.newPage({ ...VIEW, storageState: { cookies: [], origins } });
    const errors = [];
    page.on('pageerror', (error) => errors.push(error));
    await openOn(page, site, '2027-03-03');
    await check(page, sample[id]);
    await expect(page.getByText(/kept aside|aparte/)).toHaveCount(0);
    // A value that can't be read is left where it is, and a key with a number takes its place.
    const keys = await page.evaluate(() => Object.keys(localStorage));
    expect([keys.filter((key) => /:\d+$/.test(key)), errors]).toEqual([[], []]);
    await page.close();
  });
}

async function expectToContinue(page, { tick, score }) {
  await press(page, 'continue');
  await waitForScreen(page, 'playing');
  expect(await page.evaluate(() => window.playhead.sim.tick)).toBe(tick);
  expect((await status(page)).score).toBe(score);
}

testReturning(
  'runner',
  'streak, missions, outbox, posted runs and save are there',
  async (page, kept) => {
    await expect(page.locator('[data-id=daily]')).toContainText('2-day streak');
    await expect.poll(() => served.board.posts).toEqual([kept.posts[1]]);
    await expect
      .poll(() => page.evaluate(() => localStorage['playhead:runner:own.playhead.boardEntries']))
      .toContain('Íñigo');
    await press(page, 'missions');
    await page.getByRole('button', { name: /Midnight/ }).click();
    await expect(page.locator('.look[aria-pressed=true]')).toContainText('Midnight');
    await page.keyboard.press('Escape');
    await expectToContinue(page, kept);
  },
);

testReturning(
  'asteroids',
  'save of two players goes on with their own keys',
  async (page, kept) => {
    await expectToContinue(page, kept);
    await page.keyboard.down('KeyF');
    await advance(page, 1);
    const fires = await page.evaluate(() => {
      const { game, world } = window.playhead.sim;
      return [0, 1].map((player) => world.inputOf(player).held(game.actions.fire));
    });
    expect(fires).toEqual([false, true]);
  },
);

testReturning('slingshot', 'language, mute and proven draft are there', async (page) => {
  await choose(page, 'Opciones');
  await expect(page.locator('[data-id=mute]')).toHaveAttribute('aria-pressed', 'true');
  await page.locator('[data-id=language]').press('Enter');
  await choose(page, ['Back', 'Level Editor']);
  await expect(page.getByRole('button', { name: /Ñandú.*Ready to share/ })).toBeVisible();
});
