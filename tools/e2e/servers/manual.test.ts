import { execSync } from 'node:child_process';
import { chromium } from '@playwright/test';
import { afterAll, expect, test } from 'vitest';
import { launchOptions } from '../harness/chromium.js';
import { BUILT_MANUAL, liveExamples, playExample } from '../harness/manual.js';
import { repository, serveFolder } from '../harness/serve.js';

const env = { ...process.env, NODE_ENV: 'production' };
execSync('npx turbo run page --filter @playhead/manual', { cwd: repository, env, stdio: 'pipe' });
const site = await serveFolder(BUILT_MANUAL);
const browser = await chromium.launch(launchOptions());
afterAll(() => Promise.all([browser.close(), site.close()]));

test('every recipe draws two seconds of play', async () => {
  const ids = liveExamples({ areRecipes: true });
  expect(ids.length).toBeGreaterThanOrEqual(40);
  const page = await browser.newPage({ viewport: { width: 240, height: 240 } });
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (line) => line.type() === 'error' && errors.push(line.text()));
  for (const id of ids) {
    await playExample(page, site.url, id);
    expect(errors, id).toEqual([]);
  }
  await page.close();
});

test("edited code can't fetch a file, even one of the site's", async () => {
  const page = await browser.newPage({ serviceWorkers: 'block' });
  await page.goto(`${site.url}playground.html`);
  const editor = page.getByRole('textbox', { name: /^The code of/ });
  await editor.fill(`await fetch('${site.url}search.json', { mode: 'no-cors' });`);
  await editor.press('ControlOrMeta+Enter');
  expect(await page.locator('.fault:not(:empty)').textContent()).toContain('Failed to fetch');
  await page.close();
});

test('after one visit, a recipe can be found, changed, shared and played with no server', async () => {
  const host = await serveFolder(BUILT_MANUAL);
  const page = await browser.newPage();
  await page.goto(host.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await host.close();

  await page.reload();
  await page.keyboard.press('/');
  await page.keyboard.type('how do I run and jump?');
  await page.keyboard.press('Enter');
  await page.waitForURL(/recipes-platforms/);
  await page.getByRole('button', { name: 'Edit' }).first().click();
  await page.getByRole('textbox', { name: /^The code of/ }).press('ControlOrMeta+End');
  await page.keyboard.insertText("\nconsole.log('changed');");
  await page.getByRole('button', { name: 'Share' }).click();
  await page.goto(await page.getByLabel('The link to this code').inputValue());

  await page.getByText('This code came from a link').waitFor();
  expect(await page.locator('iframe').count()).toBe(0);
  await page.getByRole('button', { name: 'Run', exact: true }).click();
  const frame = page.frameLocator('iframe');
  await frame.locator('[data-screen="playing"]').waitFor();
  expect(await frame.locator('pre').first().textContent()).toBe('changed\n');
});
