import { watchSpeakers } from '../fixtures/audio/speakers.js';
import { expect, test, useBuilt, waitForScreen } from '../harness/index.js';

const site = useBuilt('apps/asteroids/page');
/** Every script but the page's first. */
const LATER = /assets\/(?!index-|rolldown-)[^/]*\.js$/;

test('the title works before picture and sound have come, and a run waits for them', async ({
  page,
}) => {
  let letThrough = () => {};
  const isLetThrough = new Promise((resolve) => {
    letThrough = resolve;
  });
  await page.route(LATER, (route) => isLetThrough.then(() => route.continue()));
  await page.addInitScript(`window.speakers = (${watchSpeakers})()`);
  await page.goto(site.url, { waitUntil: 'commit' });
  await waitForScreen(page, 'title');
  await page.click('[data-id=play]');
  await waitForScreen(page, 'playing');
  await expect(page.locator('.playhead-wait')).toBeVisible();
  await expect(page.locator('canvas')).toHaveCount(0);

  letThrough();
  await expect(page.locator('canvas')).toBeVisible();
  await expect(page.locator('.playhead-wait')).toHaveCount(0);
  await page.waitForFunction(() => speakers.peak > 0.01);
});

test('a scene that fails to come takes the place of the title with its error', async ({
  page,
  errors,
}) => {
  await page.route(/assets\/scene-/, (route) => route.abort());
  await page.goto(site.url);
  await waitForScreen(page, 'error');
  await expect(page.getByRole('alert')).toContainText('scene-');
  await expect(page.locator('[data-id=retry]')).toBeVisible();
  expect(errors.splice(0).join()).toContain('scene-');
});

test("where the worker's script fails to come, sound is made without it", async ({ page }) => {
  await page.route(/sound-worker/, (route) =>
    route.fulfill({ contentType: 'text/javascript', body: 'throw 1' }),
  );
  await page.addInitScript(`window.speakers = (${watchSpeakers})()`);
  await page.goto(site.url);
  await waitForScreen(page, 'title');
  await page.keyboard.press('ArrowDown');
  await page.waitForFunction(() => [...speakers.sources].some(({ loop }) => loop));
});
