import { createSim, farSleepers, Position, Safe } from '@playhead/core';
import { Platformer, PlatformerState } from '@playhead/physics';
import { collectEvents, seconds, stepFor, stepUntil, tap, theOnly } from '@playhead/testing';
import { expect, test } from 'vitest';
import { game, generateLevel } from '../src';
import { ROOM } from '../src/sim/cave/layout';
import { beagleOf, caveOf, Door, Enemy, Treasure, Visit } from '../src/sim/components';
import { DoorEntered, LevelBegan } from '../src/sim/events';
import { standingIn } from '../src/sim/systems/stocking';
import { ENEMY_SIZE } from '../src/sim/tuning';
import { addEnemy, beagle, put } from './scenes';

/** The enemies that exist, awake or asleep. */
function enemiesOf({ world }) {
  return [...world.query(Enemy), ...farSleepers(world).filter((e) => world.has(e, Enemy))];
}

test('the beagle starts on its feet, facing the way on', () => {
  const ways = [1, 2, 3, 4].map((seed) => {
    const sim = createSim(game, { seed });
    const { onward } = caveOf(sim.world).level.plans.find((plan) => plan.hasSpawn);
    expect(beagle(sim)).toMatchObject({ facing: onward === 'left' ? -1 : 1, isGrounded: true });
    return onward;
  });
  expect(new Set(ways).size).toBe(2);
});

test('each enemy starts where the level says, with its looks and its direction', () => {
  const sim = createSim(game);
  const { world } = sim;
  expect(
    enemiesOf(sim).map((enemy) => ({
      ...world.get(enemy, Position),
      ...world.get(enemy, Enemy),
      facing: world.get(enemy, PlatformerState).facing,
    })),
  ).toEqual(
    generateLevel(world.seed, 1).enemies.map((plan) => ({
      ...plan,
      ...standingIn(plan, ENEMY_SIZE.height),
    })),
  );
});

test.each([
  [1, 26],
  [2, 28],
  [3, 29],
])('on level %i, with a cap of 29, the species walk at shares of %i', (level, pace) => {
  const sim = createSim(game, {
    options: { level },
    tuning: { enemies: { maxSpeed: 29, strangeChance: 0 } },
  });
  for (const enemy of enemiesOf(sim)) {
    const { species } = sim.world.get(enemy, Enemy);
    expect(sim.world.get(enemy, Platformer).runSpeed).toBe(pace * [0.75, 1, 1.25][species]);
  }
});

test('the door takes 0.7 seconds, in which the beagle walks into it whatever is pressed', () => {
  const sim = createSim(game);
  const [entries, starts] = [collectEvents(sim, DoorEntered), collectEvents(sim, LevelBegan)];
  const at = sim.world.get(theOnly(sim.world, Door), Position);
  const { exit } = caveOf(sim.world).level;
  put(sim, { ...exit, x: exit.x + 0.5 });
  sim.step();
  const { y } = beagle(sim);
  addEnemy(sim, exit.x, { y: exit.y });
  stepFor(sim, seconds(0.6), { move: 1, jump: true, dash: true, reset: true });
  expect(sim.status()).toMatchObject({
    level: 1,
    hearts: 3,
    player: { x: expect.closeTo(at.x, -0.5), y },
  });
  expect(stepUntil(sim, () => sim.status().level === 2) / 60).toBeCloseTo(0.1, 1);
  expect([entries, starts]).toEqual([[{ at, player: 0 }], [{ isRetry: false }]]);
});

test('R ends a dash and a safe time, and tells the view that it is a retry', () => {
  const sim = createSim(game);
  const starts = collectEvents(sim, LevelBegan);
  const { spawn } = caveOf(sim.world).level;
  const { player } = sim.status();
  sim.world.add(beagleOf(sim.world), Safe({ seconds: 9 }));
  sim.step({ move: 1, dash: true });
  tap(sim, { reset: true });
  expect(sim.status().player).toEqual(player);
  addEnemy(sim, spawn.x, { y: spawn.y });
  sim.step();
  expect(sim.status().hearts).toBe(2);
  expect(starts).toEqual([{ isRetry: true }]);
});

test('a dash into the door ends there', () => {
  const sim = createSim(game);
  const { exit } = caveOf(sim.world).level;
  put(sim, { ...exit, x: exit.x - 1 });
  stepFor(sim, 10, { move: 1, dash: true });
  expect(Math.abs(beagle(sim).x - standingIn(exit).x)).toBeLessThan(9);
});

test('each treasure lies where the level says, and is of its kind', () => {
  const { world } = createSim(game);
  const { items, features } = caveOf(world).level;
  const things = [...world.query(Treasure), ...farSleepers(world)];
  const treasures = things.filter((thing) => world.has(thing, Treasure));
  expect(treasures.map((e) => ({ ...world.get(e, Position), ...world.get(e, Treasure) }))).toEqual(
    [...items, ...features.prizes].map((item) => ({ ...item, ...standingIn(item) })),
  );
});

test('the map knows a room by its place in the grid', () => {
  const sim = createSim(game, { seed: 3 });
  const { plans, exit } = caveOf(sim.world).level;
  expect(exit.x).toBeGreaterThan(ROOM.columns);
  stepFor(sim, 2);
  put(sim, exit);
  stepFor(sim, 2);
  expect(sim.world.resource(Visit).seen).toEqual([
    plans.findIndex((plan) => plan.hasSpawn),
    plans.findIndex((plan) => plan.onward === 'door'),
  ]);
});

test('enemies exist in the two rows of rooms above and below the beagle, once each', () => {
  const sim = createSim(game, { options: { level: 6 } });
  const { items, enemies } = caveOf(sim.world).level;
  const rowOf = ({ y }) => Math.floor(y / ROOM.rows);
  for (const row of [0, 1, 2, 3, 4]) {
    put(
      sim,
      items.find((item) => rowOf(item) === row),
    );
    stepFor(sim, 2);
    const near = enemies.filter((enemy) => Math.abs(rowOf(enemy) - row) <= 2);
    expect(enemiesOf(sim)).toHaveLength(near.length);
  }
});
