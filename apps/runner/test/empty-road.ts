import { Health, Position } from '@playhead/core';
import { arrange, despawnAll, stepUntil } from '@playhead/testing';
import { game } from '../src';
import { Row, Sphere } from '../src/sim/components';
import { speedAt, sphereOf } from '../src/sim/course';
import { spawnObstacle, spawnOrb } from '../src/sim/prefabs';
import { giveTwist } from '../src/sim/systems/twist-rows';

/** Where the one row of an arranged road lies. */
export const ROW = 40;

/** A run on a road that holds only the given obstacle or orb. */
export function onEmptyRoad({
  obstacle,
  orb,
  health = 5,
  ability = 10,
  lane = 1,
  speed,
  twist,
  rules,
  tuning = speed ? { speed: { start: speed, max: speed } } : {},
} = {}) {
  return arrange(
    game,
    (world) => {
      despawnAll(world, Row);
      world.add(
        sphereOf(world),
        Health({ current: health }),
        Sphere({ ability, lane }),
        Position({ x: 2.4 * (lane - 1) }),
      );
      if (obstacle)
        spawnObstacle(world, {
          distance: ROW,
          firstLane: obstacle.lanes === 1 ? 1 : 0,
          ...obstacle,
        });
      if (orb) spawnOrb(world, { distance: ROW, lane: 1, ...orb });
      if (twist) giveTwist(world, world.first(Row), twist);
    },
    { omit: ['extendRoad'], tuning, rules },
  );
}

/** Rolls on until the row is so many seconds away. */
export function approach(sim, seconds) {
  stepUntil(sim, () => sim.status().distance >= ROW - seconds * speedAt(sim.world, ROW));
}

/** Rolls on until the row is well behind, or the run is over. */
export function pass(sim) {
  stepUntil(sim, () => sim.status().distance > ROW + 20 || sim.status().phase === 'lost');
  return sim.status();
}
