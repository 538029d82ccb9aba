// Measures what a large level costs: to generate and to tick in Node, and to draw in Chromium.
import { chromium } from '@playwright/test';
import { launchOptions } from '../../../tools/e2e/harness/chromium.js';
import { waitForScreen } from '../../../tools/e2e/harness/play.js';
import { servePage } from '../../../tools/e2e/harness/serve.js';
import { loadGame } from './load-game.js';

const SEEDS = [1, 2, 3];
const LEVELS = [1, 20];
const TICKS = 500;

const { createSim, createBot, game, generateLevel } = await loadGame();
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

function timed(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

function report(name, value, unit, most) {
  console.log(
    `${name}: ${value.toFixed(unit === 'ms' && value > 10 ? 0 : 2)} ${unit}${most ? ` (at most ${most})` : ''}`,
  );
  if (value > most) process.exitCode = 1;
}

/** Takes the levels in turn, so that a change in the machine's load falls on both. */
async function compare(name, measure) {
  const times = LEVELS.map(() => []);
  for (const seed of SEEDS) {
    for (const [index, level] of LEVELS.entries())
      times[index].push(...(await measure(seed, level)));
  }
  const medians = times.map(median);
  for (const [index, level] of LEVELS.entries())
    report(`${name} at level ${level}`, medians[index], 'ms');
  report(`${name}, level 20 over level 1`, medians[1] / medians[0], 'times', 2);
}

function tickTimes(seed, level) {
  const sim = createSim(game, { seed, options: { level } });
  const bot = createBot();
  return Array.from({ length: TICKS }, () => {
    const input = bot(sim);
    return timed(() => sim.step(input));
  });
}

for (const [level, most] of [
  [20, 1000],
  [50, 6000],
]) {
  const slowest = Math.max(...SEEDS.map((seed) => timed(() => generateLevel(seed, level))));
  report(`Generating level ${level}`, slowest, 'ms', most);
}
for (const seed of SEEDS) tickTimes(seed, 2);
await compare('A tick', tickTimes);

const server = await servePage('apps/platformer');
const browser = await chromium.launch(launchOptions());
try {
  const page = await browser.newPage({ viewport: { width: 852, height: 480 } });
  await compare('A frame with its tick', async (seed, level) => {
    await page.goto(`${server.url}?debug&play&renderer=canvas&seed=${seed}&level=${level}`);
    await waitForScreen(page, 'playing');
    return page.evaluate((length) => {
      const context = document.querySelector('canvas').getContext('2d');
      return Array.from({ length }, () => {
        const start = performance.now();
        window.playhead.advance(1, 'bot');
        // Reading a pixel makes the browser do the drawing that it would put off.
        context.getImageData(0, 0, 1, 1);
        return performance.now() - start;
      });
    }, TICKS);
  });
} finally {
  await browser.close();
  await server.close();
}
