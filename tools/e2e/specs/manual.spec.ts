import { readdirSync, readFileSync } from 'node:fs';
import { expect, PHONE, repository, restBetweenFrames, test, useBuilt } from '../harness/index.js';
import { seriousFaults } from '../harness/site.js';

const built = `${repository}tools/manual/page`;
const site = useBuilt(built);

test('every live example plays for two seconds', async ({ page }) => {
  test.slow();
  await restBetweenFrames(page);
  const ids = readdirSync(built)
    .filter((file) => file.endsWith('.html'))
    .map((file) => readFileSync(`${built}/${file}`, 'utf8'))
    .flatMap((html) => [...html.matchAll(/data-example="([^"]+)" data-kind="live"/g)])
    .map((match) => match[1]);
  expect(ids).toContain('tutorial-6');
  await page.setViewportSize({ width: 320, height: 320 });
  for (const id of ids) {
    await page.goto(`${site.url}example.html?id=${id}&play&debug&renderer=canvas`);
    await page.waitForSelector('[data-screen="playing"], [data-screen="error"]');
    await page.evaluate(() => {
      window.playhead.advance(120);
      return new Promise(requestAnimationFrame);
    });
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
