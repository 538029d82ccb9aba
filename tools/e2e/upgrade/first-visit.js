// Plays the first release's site, by its own menus, until it has stored all that it can.

import { readFileSync } from 'node:fs';
import { menuButton } from '../harness/menus.js';
import { advance, status, waitForScreen } from '../harness/play.js';
import { waitUntilKept } from '../harness/site.js';

/** What each key does in a run: the actions that it moves. */
export async function actionsOfKeys(page, address, keys) {
  const moved = {};
  await page.goto(`${address}?debug&play&seed=3`);
  await waitForScreen(page, 'playing');
  const tracks = () =>
    page.evaluate(() => {
      const { inputs } = JSON.parse(window.playhead.sim.replay());
      return Array.isArray(inputs) ? inputs[0] : inputs;
    });
  for (const key of keys) {
    await advance(page, 4);
    const before = await tracks();
    await page.keyboard.down(key);
    await advance(page, 4);
    await page.keyboard.up(key);
    const after = await tracks();
    moved[key] = Object.keys(after).filter((name) => after[name].length > before[name].length);
  }
  return moved;
}

async function changeSettings(page) {
  await menuButton(page, 'Options').click();
  await page.getByRole('slider', { name: 'Music volume' }).press('Home');
  await page.getByRole('slider', { name: 'Effects volume' }).press('End');
  await menuButton(page, 'Mute Sound').click();
  await menuButton(page, 'Reduced Motion').click();
  await menuButton(page, 'Change Keys').click();
  const keys = [];
  for (const row of await page.locator('.playhead-row').all()) {
    keys.push(`Digit${keys.length + 1}`);
    await row.click();
    await page.keyboard.press(keys.at(-1));
  }
  return keys;
}

/** The bot scores, and then nobody plays. An idle beagle is safe, so it blunders about a late level. */
async function finishRun(page, address) {
  const isBeagle = address.endsWith('/platformer/');
  await page.goto(`${address}?debug&play&seed=3${isBeagle ? '&level=20' : ''}`);
  await waitForScreen(page, 'playing');
  if (!isBeagle) await advance(page, 1500, 'bot');
  const inputs = isBeagle ? ['bot', 'bot', { move: 1 }, { move: -1 }] : [{}];
  for (let turn = 0; turn < 1000 && (await status(page)).phase === 'playing'; turn++) {
    await advance(page, 100, inputs[turn % inputs.length]);
  }
  await advance(page, 600);
}

/** Leaves settings, keys, a score and any progress in the browser, and gives what a player would keep. */
export async function playFirstRelease(page, address) {
  await page.goto(`${address}?debug&seed=3`);
  await waitForScreen(page, 'title');
  await waitUntilKept(page);
  const keys = await actionsOfKeys(page, address, await changeSettings(page));

  await finishRun(page, address);
  await waitForScreen(page, 'over');
  const { score, phase } = await status(page);
  const download = page.waitForEvent('download');
  await menuButton(page, 'Save Replay').click();
  const replay = readFileSync(await (await download).path(), 'utf8');
  await menuButton(page, 'Share Link').click();
  const { hash } = new URL(await page.locator('.playhead-link').textContent());
  return { keys, score, phase, replay, link: hash };
}
