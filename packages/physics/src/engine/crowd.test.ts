import { createSim, defineGame, loadSim, Position, Velocity } from '@playhead/core';
import { expect, test } from 'vitest';
import { ball, box } from '../../test/yard';
import { Body, isResting, physics } from '..';

const COLUMNS = 46;
const ROWS = 4;

/** A wall of bricks, with over 300 contacts. */
function wall(options = {}) {
  function setup(world) {
    box(world, 0, 50, { kind: 'static' }, 8000, 100);
    for (let row = 0; row < ROWS; row++) {
      for (let column = 0; column < COLUMNS - row; column++) {
        box(world, 44 * column + 22 * row, -20 - 40 * row);
      }
    }
  }
  const game = defineGame({ id: 'wall', capacity: 256, plugins: [physics(options)], setup });
  const sim = createSim(game);
  const bricks = sim.world.query(Body).slice(1);
  const places = bricks.map((brick) => sim.world.get(brick, Position));
  const furthestMoved = () =>
    Math.max(
      ...bricks.map((brick, i) => {
        const { x, y } = sim.world.get(brick, Position);
        return Math.hypot(x - places[i].x, y - places[i].y);
      }),
    );
  return { sim, bricks, furthestMoved };
}

function play(sim, ticks) {
  for (let i = 0; i < ticks; i++) sim.step();
}

test('a large heap stands where it was built, and comes to rest', () => {
  const { sim, bricks, furthestMoved } = wall();
  play(sim, 90);
  expect(furthestMoved()).toBeLessThan(0.25);
  expect(bricks.every((brick) => isResting(sim.world, brick))).toBe(true);
});

test('a brick that is struck in a calm heap is pushed along it, not into it', () => {
  const { sim, bricks } = wall({ canRest: false });
  const { world } = sim;
  play(sim, 40);
  const brick = bricks[bricks.length - (COLUMNS - ROWS + 1)];
  const start = world.get(brick, Position);
  const shot = ball(world, start.x - 60, start.y, { x: 900 }, { density: 5, gravityScale: 0 });
  play(sim, 30);
  const [struck, next] = [brick, brick + 1].map((each) => world.get(each, Position));
  expect(struck.x - start.x).toBeGreaterThan(4);
  expect(next.x - struck.x).toBeGreaterThan(39.5);
  expect(struck.y).toBeCloseTo(start.y, 0);
  expect(world.get(shot, Velocity).x).toBeLessThan(450);
});

test('a large heap goes on to the bit from a snapshot or a save, while part of it stirs', () => {
  const { sim } = wall({ canRest: false });
  play(sim, 30);
  ball(sim.world, 900, -200, { y: 300 });
  play(sim, 5);
  const [snapshot, loaded] = [sim.snapshot(), loadSim(sim.game, sim.save())];
  const hashAfter = (run) => {
    play(run, 20);
    return run.hash();
  };
  const expected = hashAfter(sim);
  sim.restore(snapshot);
  expect([hashAfter(sim), hashAfter(loaded)]).toEqual([expected, expected]);
});
