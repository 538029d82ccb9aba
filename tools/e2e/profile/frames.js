// Plays each game's released replay on today's page and on an earlier one, in turns, and prints what
// a frame costs on each. docs/benchmarks.md explains the figures.

import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { chromium } from '@playwright/test';
import { launchOptions } from '../harness/chromium.js';
import { serveFolder, servePage } from '../harness/serve.js';
import { checkRenderer, chosenGames } from './choices.js';
import { openReplay, releasedReplay, skipTo } from './replay-page.js';
import { trace } from './timeline.js';

/** The moments that are measured, as shares of a replay. */
const MOMENTS = [0.3, 0.6, 0.9];
/** At each, so many ticks play in real time, or a quarter of a short replay. Then the slowed ones. */
const REAL_TICKS = 120;
const SLOWED_TICKS = 20;
/** Real time may overshoot by a frame, and one holds up to this many ticks. */
const SLACK = 5;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    // Folders of built pages, one for each game's id: those to compare with, and those to measure.
    beside: { type: 'string' },
    pages: { type: 'string' },
    slowdown: { type: 'string', default: '4' },
    renderer: { type: 'string', default: 'canvas' },
  },
});
const renderer = checkRenderer(values.renderer);
const ids = chosenGames(positionals);

const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

/** The share of frames drawn on the way to a tick, and the cost of the slowed frames after it. */
async function measureMoment(page, tick, realTicks) {
  await skipTo(page, tick - realTicks - SLACK);
  const drawn = await page.evaluate((ticks) => film.play(ticks, 'real'), realTicks);
  await skipTo(page, tick);
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: Number(values.slowdown) });
  const timeline = await trace(page, () =>
    page.evaluate(async (ticks) => {
      await film.mark('from');
      await film.play(ticks);
      await film.mark('to');
    }, SLOWED_TICKS),
  );
  await session.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  const script = sum(timeline.lengths('FireAnimationFrame', 'from', 'to')) / SLOWED_TICKS;
  const whole = (timeline.at('to') - timeline.at('from')) / SLOWED_TICKS;
  return { script, rest: whole - script, share: drawn / realTicks };
}

async function measureGame(browser, id) {
  const replay = releasedReplay(id);
  const servers = [
    await (values.pages ? serveFolder(join(values.pages, id)) : servePage(`apps/${id}`)),
    ...(values.beside ? [await serveFolder(join(values.beside, id))] : []),
  ];
  const pages = [];
  for (const { url } of servers) pages.push(await openReplay(browser, url, replay, renderer));
  const realTicks = Math.min(REAL_TICKS, Math.floor(replay.ticks / 4) - SLACK);
  const moments = pages.map(() => []);
  for (const share of MOMENTS) {
    for (const [i, page] of pages.entries()) {
      moments[i].push(await measureMoment(page, Math.round(share * replay.ticks), realTicks));
    }
  }
  for (const each of [...pages, ...servers]) await each.close();
  return moments;
}

const browser = await chromium.launch(launchOptions());
try {
  for (const id of ids) {
    const moments = await measureGame(browser, id);
    function cell(name, digits) {
      const [now, before] = moments.map((all) => sum(all.map((each) => each[name])) / all.length);
      const text = `${name} ${now.toFixed(digits)}`;
      if (before === undefined) return text;
      return `${text} (was ${before.toFixed(digits)}: ${(now / before).toFixed(2)}×)`;
    }
    console.log(`${id.padEnd(11)}${cell('script', 1)}, ${cell('rest', 1)}, ${cell('share', 2)}`);
  }
} finally {
  await browser.close();
}
