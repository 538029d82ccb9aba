import { expect, PHONE, restBetweenFrames, test, useBuilt } from '../harness/index.js';
import { BUILT_MANUAL, liveExamples, playExample } from '../harness/manual.js';
import { seriousFaults } from '../harness/site.js';

const site = useBuilt(BUILT_MANUAL);

test('every live example plays for two seconds', { tag: '@slow' }, async ({ page }) => {
  test.slow();
  await restBetweenFrames(page);
  // `servers/manual.test.ts` plays the recipes, which are many.
  const ids = liveExamples({ areRecipes: false });
  expect(ids).toContain('tutorial-6');
  await page.setViewportSize({ width: 320, height: 320 });
  for (const id of ids) {
    await playExample(page, site.url, id);
    await expect(page.locator('[data-screen]'), id).toHaveAttribute('data-screen', 'playing');
  }
});

test('a reader searches by keyboard and runs an example, all from this host', async ({ page }) => {
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  await page.goto(site.url);
  await page.keyboard.press('/');
  await page.keyboard.type('stock plugins');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Stock plugins');
  expect(requests.filter((url) => url.includes('example'))).toEqual([]);
  expect(await seriousFaults(page)).toEqual([]);

  await page.getByRole('button', { name: 'Run' }).first().press('Enter');
  await expect(page.frameLocator('iframe').getByRole('log')).toHaveText('{ x: 20, y: 0 }');
  expect(requests.filter((url) => !url.startsWith(site.url))).toEqual([]);
});

test("edited code runs and shows its errors, but can't reach the site's data", async ({ page }) => {
  await page.goto(`${site.url}plugins.html`);
  await page.evaluate(() => localStorage.setItem('playhead:runner:scores', 'mine'));
  await page.getByRole('button', { name: 'Edit' }).first().click();
  const editor = page.getByRole('textbox', { name: /^The code of/ });
  await editor.fill(`import { clamp } from 'playhead';
const tries = [() => parent.document, () => parent.localStorage, () => indexedDB.open('a'),
  () => caches, () => document.cookie];
const refused = tries.filter((reach) => { try { reach(); } catch { return true; } });
console.log(clamp(9, 0, 3), origin, refused.length, localStorage.getItem('playhead:runner:scores'));
localStorage.setItem('playhead:runner:scores', 'theirs');
missing();`);
  await editor.press('ControlOrMeta+Enter');
  await expect(page.frameLocator('iframe').getByRole('log')).toHaveText('3 null 5 null');
  await expect(page.getByRole('alert')).toContainText(/line 7.*missing is not defined/);
  expect(await page.evaluate(() => localStorage.getItem('playhead:runner:scores'))).toBe('mine');
});

test('on a phone, the menu leads to a page that fits the screen', async ({ browser }) => {
  const context = await browser.newContext(PHONE);
  const page = await context.newPage();
  await page.goto(site.url);
  await page.getByRole('button', { name: 'Menu' }).tap();
  await page.locator('#contents').getByRole('link', { name: 'Physics', exact: true }).tap();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Physics');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(
    PHONE.viewport.width,
  );
  await context.close();
});
