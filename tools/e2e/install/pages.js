import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { waitForScreen, waitTicks } from '../harness/play.js';
import { env } from './scratch.js';

/** Starts a run from the title screen, calls `then`, and fails on any error in the page. */
export async function play(browser, url, then) {
  const page = await browser.newPage({ viewport: { width: 640, height: 360 } });
  const errors = [];
  page.on('console', (line) => line.type() === 'error' && errors.push(line.text()));
  page.on('pageerror', (error) => errors.push(error.stack));
  try {
    await page.goto(`${url}?debug&renderer=canvas`);
    await waitForScreen(page, 'title');
    await page.keyboard.press('Enter');
    await waitForScreen(page, 'playing');
    await waitTicks(page, 10);
    await then?.(page);
  } finally {
    await page.close();
    assert.deepEqual(errors, []);
  }
}

/** Runs what a game's `npm start` runs, and gives its address once it is ready. */
export function startDevServer(folder) {
  const args = ['node_modules/vite/bin/vite.js', '--host', '127.0.0.1', '--port', '0'];
  const server = spawn(process.execPath, args, { cwd: folder, env, stdio: ['pipe', 'pipe', 2] });
  return new Promise((resolve, reject) => {
    server.on('exit', (code) => reject(new Error(`Vite ended with code ${code}`)));
    server.stdout.on('data', (text) => {
      const [url] = String(text).match(/http:\S+/) ?? [];
      if (url) resolve({ url, close: () => server.kill() });
    });
  });
}

export async function checkHotReload(page, folder) {
  const before = await page.evaluateHandle(() => window.playhead.sim);
  appendFileSync(join(folder, 'src/sim/game.ts'), '// Saved again\n');
  // A handle doesn't outlive its page, so a full reload fails here.
  await page.waitForFunction((old) => {
    const sim = window.playhead?.sim;
    return sim && sim !== old && sim.tick > old.tick;
  }, before);
  await waitForScreen(page, 'playing');
}
