import { Health, isAirborne, type ReadonlyWorld, Score, type Status } from '@playhead/core';
import { Cheating, Sphere } from './components';
import { distanceOf, isWrecked, obstaclesAhead, sphereOf } from './course';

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

/** Reads the status off a world. */
export function status(world: ReadonlyWorld): RunnerStatus {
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

/** A run that used a cheat sets none. */
export function setsRecord(_: RunnerStatus, world: ReadonlyWorld): boolean {
  return !world.resource(Cheating).hasCheated;
}
