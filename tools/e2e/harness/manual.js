import { readdirSync, readFileSync } from 'node:fs';
import { repository } from './serve.js';

export const BUILT_MANUAL = `${repository}tools/manual/page`;

/** The ids of the live examples: those of the recipes, or all the others. */
export function liveExamples({ areRecipes }) {
  return readdirSync(BUILT_MANUAL)
    .filter((file) => file.endsWith('.html') && file.startsWith('recipes') === areRecipes)
    .map((file) => readFileSync(`${BUILT_MANUAL}/${file}`, 'utf8'))
    .flatMap((html) => [...html.matchAll(/data-example="([^"]+)" data-kind="live"/g)])
    .map((match) => match[1]);
}

/** Opens an example, runs two seconds of it, and draws a frame. */
export async function playExample(page, url, id) {
  await page.goto(`${url}example.html?id=${id}&play&debug&renderer=canvas`);
  await page.waitForSelector('[data-screen="playing"], [data-screen="error"]');
  await page.evaluate(() => {
    window.playhead.advance(120);
    return new Promise(requestAnimationFrame);
  });
}
