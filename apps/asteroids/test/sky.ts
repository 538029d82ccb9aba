import { atan2, Position, Velocity } from '@playhead/core';
import { arrange, despawnAll, seconds, stepFor } from '@playhead/testing';
import { game } from '../src';
import { Asteroid, Gun, Ship } from '../src/sim/components';

/** The ship alone at the centre, pointing up, with no wave or saucer to come. */
export function emptySky(start = {}) {
  return arrange(game, (world) => despawnAll(world, Asteroid), {
    omit: ['advanceWaves', 'spawning saucers'],
    ...start,
  });
}

/** Keeps a saucer from firing. */
export const unarmed = Gun({ readyAt: 1e6 });

export function hold(sim, time, input) {
  stepFor(sim, seconds(time), input);
}

export function shootOnce(sim) {
  sim.step({ fire: true });
  hold(sim, 0.4);
}

export function shipOf(sim) {
  return sim.world.first(Ship);
}

export function place(sim, prefab, x, y, ...parts) {
  return sim.world.spawn(prefab, Position({ x, y }), ...parts);
}

export function courseOf(world, entity) {
  const { x, y } = world.get(entity, Velocity);
  return atan2(y, x);
}

export function speedOf(world, entity) {
  const { x, y } = world.get(entity, Velocity);
  return Math.hypot(x, y);
}
