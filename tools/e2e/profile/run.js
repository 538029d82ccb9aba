// Prints what each game costs in Chromium. docs/benchmarks.md explains the figures.

import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { chromium } from '@playwright/test';
import { launchOptions } from '../harness/chromium.js';
import { serveFolder, servePage } from '../harness/serve.js';
import { games } from '../harness/site.js';
import { checkRenderer, chosenGames } from './choices.js';
import { measureGame } from './measure.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    renderer: { type: 'string', default: 'canvas' },
    slowdown: { type: 'string', default: '4' },
    // A folder of pages built earlier, one for each game's id, to measure instead.
    pages: { type: 'string' },
    // Another such folder. Each of its games is measured just before, for the ratio.
    beside: { type: 'string' },
    // Stops once the sound has come, without timing play.
    opening: { type: 'boolean', default: false },
    // How many times to measure each game, in turns with the other. The medians are printed.
    runs: { type: 'string', default: '1' },
    // A folder to write a .cpuprofile of each game into.
    save: { type: 'string' },
  },
});
const slowdown = Number(values.slowdown);
if (!(slowdown >= 1)) throw new Error(`--slowdown takes a number from 1, not ${values.slowdown}`);
const runs = Number(values.runs);
if (!(Number.isInteger(runs) && runs >= 1))
  throw new Error(`--runs takes a whole number from 1, not ${values.runs}`);
const renderer = checkRenderer(values.renderer);
const ids = chosenGames(positionals);

const browser = await chromium.launch(launchOptions());
let isWarm = false;

async function measure(id, folder, save) {
  const { picture = { seed: 1, ticks: 600 } } = games.find((game) => game.id === id);
  const server = await (folder ? serveFolder(join(folder, id)) : servePage(`apps/${id}`));
  // A browser's first page also pays for finding fonts and reading its own files.
  if (!isWarm)
    await measureGame(browser, server.url, picture, { renderer, slowdown: 1, isOpeningOnly: true });
  isWarm = true;
  const settings = { renderer, slowdown, save, isOpeningOnly: values.opening };
  const figures = await measureGame(browser, server.url, picture, settings);
  await server.close();
  return figures;
}

function medians(results) {
  const medianOf = (name) => {
    const sorted = results.map((figures) => figures[name]).sort((a, b) => a - b);
    return (sorted[(runs - 1) >> 1] + sorted[runs >> 1]) / 2;
  };
  return Object.fromEntries(Object.keys(results[0]).map((name) => [name, medianOf(name)]));
}

function print(label, figures, digits) {
  const cells = Object.entries(figures).map(([name, value]) => `${name} ${value.toFixed(digits)}`);
  console.log(`${label.padEnd(11)}${cells.join(', ')}`);
}

console.log(`Milliseconds of main-thread processor time, slowed ${slowdown} times, ${renderer}`);
for (const id of ids) {
  const save = values.save && join(values.save, `${id}.cpuprofile`);
  const results = { own: [], other: [] };
  for (let run = 0; run < runs; run++) {
    if (values.beside) results.other.push(await measure(id, values.beside));
    results.own.push(await measure(id, values.pages, save));
  }
  const own = medians(results.own);
  print(id, own, 1);
  if (!values.beside) continue;
  const other = medians(results.other);
  print('  beside', other, 1);
  const ratios = Object.entries(own).map(([name, ms]) => [name, ms / other[name]]);
  print('  ratio', Object.fromEntries(ratios), 2);
}
await browser.close();
