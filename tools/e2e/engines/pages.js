// Plays each game's built page by keyboard and mouse, in each browser or in those that are named.
// Screenshots go to `test-results/engines`.

import assert from 'node:assert/strict';
import { mkdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { serveFolder } from '../harness/serve.js';
import { games } from '../harness/site.js';
import { BROWSERS } from './browsers.js';
import { importForNode } from './exchange.js';
import { playerAt } from './player.js';

const pictures = fileURLToPath(new URL('../test-results/engines/', import.meta.url));
const { verify } = await importForNode();

/** The one name for that key that every driver knows. */
const SPACE = ' ';

/** A few moves in each game. Each gives the actions that it should have moved. */
const MOVES = {
  async asteroids({ hold }) {
    await hold(['ArrowLeft', SPACE], 40);
    await hold(['ArrowUp', SPACE], 20);
    return ['turn', 'thrust', 'fire'];
  },
  async bacteria({ page, wait, click, placeIn }) {
    await wait(60);
    const { x, y } = await page.evaluate('playhead.sim.status().colonies[0]');
    const [middle, side] = [await placeIn('canvas'), await placeIn('canvas', 0.5, 1)];
    // The dish, with its margin, is 710 units high.
    const scale = (2 * (side.y - middle.y)) / 710;
    await click({ x: middle.x + x * scale, y: middle.y + y * scale });
    await wait(6);
    assert.ok((await page.evaluate('playhead.sim.status().score')) > 0, 'The click missed');
    return ['aim', 'inject'];
  },
  async platformer({ hold, wait }) {
    await wait(45);
    await hold(['ArrowRight'], 20);
    await hold(['ArrowRight', SPACE], 12);
    return ['move', 'jump'];
  },
  async runner({ hold }) {
    await hold(['ArrowLeft'], 40);
    await hold([SPACE], 10);
    return ['left', 'jump'];
  },
  async slingshot({ page, wait, placeIn }) {
    await wait(140);
    // The shot falls short on purpose: a level that is won leaves nothing to continue.
    for (const [across, down] of [
      [0.16, 0.58],
      [0.12, 0.6],
    ]) {
      const { x, y } = await placeIn('canvas', across, down);
      await page.mouse.move(x, y);
      if (across > 0.15) await page.mouse.down();
      await wait(6);
    }
    await page.mouse.up();
    await wait(20);
    return ['aim', 'pull'];
  },
};

const WATCH_ERRORS = `(() => {
  window.errors = [];
  addEventListener('error', ({ message }) => errors.push(message));
  addEventListener('unhandledrejection', ({ reason }) => errors.push(String(reason)));
  console.error = (error) => errors.push(String(error));
})()`;
const NOTES = `[...errors, ...[...document.querySelectorAll('.playhead-note')].map((note) => note.textContent)]`;
const LOSE = `(() => {
  const { game } = playhead.sim;
  const { status } = game;
  game.status = (world) => ({ ...status(world), phase: 'lost' });
  playhead.advance(120);
  game.status = status;
})()`;

/** From the title through play, a pause, a reload and Continue, to an ending and its link. */
async function visit(page, id, address, look) {
  const player = playerAt(page);
  const { until, untilScreen, choose, press } = player;
  async function open() {
    await page.goto(address);
    await page.evaluate(WATCH_ERRORS);
    await untilScreen('title');
  }
  await open();
  await until('window.playhead?.sim.tick > 30');
  await look('title');
  await choose('play');
  await untilScreen('playing');
  const moved = await MOVES[id](player);
  await look('play');
  await press('Escape');
  await untilScreen('paused');
  await look('pause');

  const replay = await page.evaluate('playhead.sim.replay()');
  const { inputs, ticks, hashes } = JSON.parse(replay);
  for (const action of moved) assert.ok(inputs[action].length > 3, `"${action}" never moved`);
  assert.equal(verify(id, replay).ok, true, "The page's replay doesn't hold in Node");
  assert.deepEqual(await page.evaluate(NOTES), []);

  await open();
  await choose('continue');
  await untilScreen('playing');
  await until(`playhead.sim.tick > ${ticks}`);
  const later = JSON.parse(await page.evaluate('playhead.sim.replay()'));
  assert.deepEqual(later.hashes.slice(0, hashes.length), hashes);
  await page.evaluate(LOSE);
  await until(`!!document.querySelector('[data-page=ending]:not([data-waiting])')`);
  await look('ending');
  await choose('share-link');
  const link = await until(`document.querySelector('.playhead-link')?.textContent`);
  assert.deepEqual(await page.evaluate(NOTES), []);
  await page.goto(link);
  await untilScreen('replay');
  return ticks;
}

mkdirSync(pictures, { recursive: true });
const named = process.argv.slice(2);
for (const name of named.length > 0 ? named : Object.keys(BROWSERS)) {
  console.log(name);
  await BROWSERS[name](async (page) => {
    // Without a GPU a game picks Canvas 2D, though players get WebGL.
    const hasWebGl = await page.evaluate(`!!document.createElement('canvas').getContext('webgl2')`);
    if (!hasWebGl) console.log('  This browser has no WebGL here, so it draws with Canvas 2D');
    for (const { id } of games) {
      const site = await serveFolder(`apps/${id}/page`);
      const address = `${site.url}?debug&seed=3&renderer=${hasWebGl ? 'webgl' : 'canvas'}`;
      const look = (step) => page.screenshot({ path: `${pictures}${name}-${id}-${step}.png` });
      try {
        const ticks = await visit(page, id, address, look);
        console.log(
          `  ${id.padEnd(12)}${ticks} ticks by hand hold in Node, and go on after a reload`,
        );
      } catch (error) {
        console.error(`  ${id.padEnd(12)}${error.message}`);
        await look('failure');
        process.exitCode = 1;
      }
      await page.goto('about:blank');
      await site.close();
    }
  });
}
