import { readFileSync } from 'node:fs';
import { expect, repository, test, usePage } from '../harness/index.js';

const PROGRAMS = 'tools/releases/1/programs';
const site = usePage(`${PROGRAMS}/page`);
const results = JSON.parse(readFileSync(`${repository}${PROGRAMS}/results.json`, 'utf8'));

test('the first release’s programs for a page give what they gave then', async ({ page }) => {
  await page.goto(`${site.url}?debug&play&renderer=canvas`);
  for (const [name, result] of Object.entries(results.page)) {
    expect(await page.evaluate((one) => window.programs[one].run(), name), name).toEqual(result);
  }
});
