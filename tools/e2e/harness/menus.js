// All that the games' own tests know of the shell's menus.

import { advance, waitForScreen } from './play.js';

/** A menu's button, by its whole name. */
export function menuButton(page, name) {
  return page.getByRole('button', { name, exact: true });
}

/** A page that comes up in mid-action takes no key until the player has paused for a moment. */
export function untilListening(page) {
  return page.locator('[data-waiting]').waitFor({ state: 'detached' });
}

/** Presses each button in turn: by the keyboard, or with `by` as `'tap'` or `'click'`. */
export async function choose(page, names, by = 'key') {
  for (const name of [names].flat()) {
    const button = menuButton(page, name);
    await button.waitFor();
    await untilListening(page);
    await (by === 'key' ? button.press('Enter') : button[by]());
  }
}

/** Presses a button that begins a run or goes back to one, and waits until ticks can run. */
export async function enterRun(page, name, by) {
  await choose(page, name, by);
  await waitForScreen(page, 'playing');
}

/** Plays on, with the devices as they are, until the run has ended and its result takes input. */
export async function playToResult(page) {
  while (await page.locator('[data-screen="playing"]').count()) await advance(page, 600);
  await waitForScreen(page, 'over');
  await untilListening(page);
}

/** The buttons that lead from the title to each page behind it. Escape goes back one. */
export const PAGES = {
  levels: ['Level Select'],
  options: ['Options'],
  howToPlay: ['How to Play'],
  keys: ['Options', 'Change Keys'],
  credits: ['Options', 'Credits'],
};
