import {
  type Entity,
  Health,
  Position,
  type ReadonlyWorld,
  type RunSettings,
} from '@playhead/core';
import { Obstacle, Sphere } from './components';
import { LANES, Tuning } from './tuning';

/** The sphere. It lasts the whole run, at zero health too. */
export function sphereOf(world: ReadonlyWorld): Entity {
  return world.query(Sphere)[0];
}

/** Whether the sphere has no health left. */
export function isWrecked(world: ReadonlyWorld): boolean {
  return world.store(Health).current[sphereOf(world)] === 0;
}

/** How far down the road an entity is. */
export function distanceOf(world: ReadonlyWorld, entity: Entity): number {
  return 0 - world.store(Position).y[entity];
}

/** The x of a lane's middle. A lane and a half is the line between two. */
export function laneX(settings: RunSettings, lane: number): number {
  return (lane - (LANES - 1) / 2) * settings.tuning(Tuning).road.laneWidth;
}

/** The sphere's speed at a distance: a steady acceleration, up to the cap. */
export function speedAt(settings: RunSettings, distance: number): number {
  const { start, max, acceleration } = settings.tuning(Tuning).speed;
  return Math.min(max, Math.sqrt(start * start + 2 * acceleration * distance));
}

/** How much of the way from the first speed to the cap a distance is, from 0 to 1. */
export function paceAt(settings: RunSettings, distance: number): number {
  const { start, max } = settings.tuning(Tuning).speed;
  return max > start ? (speedAt(settings, distance) - start) / (max - start) : 1;
}

/** The obstacles that the sphere has not yet left behind. */
export function obstaclesAhead(world: ReadonlyWorld): Entity[] {
  const { isPassed } = world.store(Obstacle);
  return world.query(Obstacle).filter((obstacle) => !isPassed[obstacle]);
}
