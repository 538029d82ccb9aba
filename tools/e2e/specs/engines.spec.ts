import { expect, test, usePage } from '../harness/index.js';

const site = usePage('tools/e2e/fixtures/engines');

test("each game's run, recorded in Node, ends on the same hash in Chromium", async ({ page }) => {
  await page.goto(site.url);
  const runs = await page.evaluate(() => window.playRecordedRuns());
  expect(runs.length).toBeGreaterThanOrEqual(5);
  expect(runs).toEqual(runs.map((run) => ({ ...run, hash: run.recorded })));
});
