import {
  collision,
  defineGame,
  Health,
  isAirborne,
  movement,
  pooling,
  type ReadonlyWorld,
  Score,
  type Status,
  type World,
} from '@playhead/core';
import { actions } from './actions';
import { Row, Sphere } from './components';
import { distanceOf, isWrecked, obstaclesAhead, sphereOf } from './course';
import { ObstaclePrefab, OrbPrefab, SpherePrefab } from './prefabs';
import { blast, jump } from './systems/abilities';
import { extendRoad, recycleRows, startRoad } from './systems/build-road';
import { applyCheats } from './systems/cheats';
import { haltWreck, roll, steer } from './systems/drive';
import { collectOrbs, crash, scoreJumps } from './systems/meet-rows';
import { LANES, Tuning } from './tuning';

/** How a run stands. */
export interface RunnerStatus extends Status {
  readonly health: number;
  readonly ability: number;
  /** From 0, on the left. */
  readonly lane: number;
  readonly airborne: boolean;
  readonly invincible: boolean;
  /** In metres. */
  readonly distance: number;
  /** How many lie ahead. */
  readonly obstacles: number;
}

function startRun(world: World): void {
  world.spawn(SpherePrefab);
  startRoad(world);
}

function status(world: ReadonlyWorld): RunnerStatus {
  const sphere = sphereOf(world);
  const { lane, ability, isInvincible } = world.get(sphere, Sphere);
  return {
    phase: isWrecked(world) ? 'lost' : 'playing',
    score: world.resource(Score).points,
    health: world.get(sphere, Health).current,
    ability,
    lane,
    airborne: isAirborne(world, sphere),
    invincible: isInvincible,
    distance: distanceOf(world, sphere),
    obstacles: obstaclesAhead(world).length,
  };
}

/** Infinite Runner: a sphere on an endless road of three lanes. */
export const game = defineGame({
  id: 'runner',
  actions,
  tuning: Tuning,
  capacity: 256,
  plugins: [
    pooling([
      [ObstaclePrefab, 14],
      [OrbPrefab, 8],
    ]),
    movement(),
    collision(),
  ],
  setup: startRun,
  systems: {
    prepare: [extendRoad],
    control: [applyCheats, steer, roll, jump, blast],
    react: [crash, collectOrbs, scoreJumps],
    settle: [recycleRows, haltWreck],
  },
  status,
  invariants: {
    'health and ability are never below 0': (world) =>
      status(world).health >= 0 && status(world).ability >= 0,
    'the sphere is in one of the lanes': (world) =>
      status(world).lane >= 0 && status(world).lane < LANES,
    'a row holds one thing': (world) => {
      const rows = world.query(Row);
      return new Set(rows.map((row) => distanceOf(world, row))).size === rows.length;
    },
  },
});
