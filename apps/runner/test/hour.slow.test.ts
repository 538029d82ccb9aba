import { getHeapStatistics, setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { createSim } from '@playhead/core';
import { seconds, stepFor } from '@playhead/testing';
import { expect, test } from 'vitest';
import { game } from '../src';
import { ObstaclePrefab, OrbPrefab } from '../src/sim/prefabs';

function liveHeap() {
  setFlagsFromString('--expose-gc');
  runInNewContext('gc')();
  return getHeapStatistics().used_heap_size;
}

test('after an hour, entities and heap are flat and the sphere moves as evenly as ever', () => {
  const sim = createSim(game);
  const { world } = sim;
  const entities = () =>
    world.inspect.entities().length + world.pooled(ObstaclePrefab) + world.pooled(OrbPrefab);
  const player = () => ({
    invincible: true,
    jump: sim.tick % 97 === 0,
    special: sim.tick % 3001 === 0,
  });
  const atStart = entities();
  stepFor(sim, seconds(600), player);
  const warmHeap = liveHeap();
  stepFor(sim, seconds(3000), player);
  expect(liveHeap() - warmHeap).toBeLessThan(300_000);
  expect(entities()).toBe(atStart);

  expect(sim.status()).toMatchObject({
    phase: 'playing',
    distance: expect.toSatisfy((metres) => metres > 130_000),
  });
  for (let i = 0; i < 60; i++) {
    const before = sim.status().distance;
    sim.step();
    expect(sim.status().distance - before).toBeCloseTo(38 / 60, 9);
  }
});
