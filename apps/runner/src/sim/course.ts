import {
  Collider,
  type Entity,
  Health,
  Position,
  type ReadonlyWorld,
  type RunSettings,
} from '@playhead/core';
import { Obstacle, Orb, Row, Sphere } from './components';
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

/** The lanes that a row will be in when the sphere meets it. */
export function lanesOf(world: ReadonlyWorld, row: Entity): { firstLane: number; lanes: number } {
  if (world.has(row, Orb)) return { firstLane: world.store(Orb).lane[row], lanes: 1 };
  const { firstLane, lanes } = world.store(Obstacle);
  return { firstLane: firstLane[row], lanes: lanes[row] };
}

/** The distance at which the sphere will meet a row. */
export function meetingOf(world: ReadonlyWorld, row: Entity): number {
  const { twist, distance } = world.store(Row);
  return twist[row] === 'none' ? distanceOf(world, row) : distance[row];
}

/** How soon the sphere will be at a distance. It is negative once the sphere is past. */
export function secondsTo(world: ReadonlyWorld, distance: number): number {
  const travelled = distanceOf(world, sphereOf(world));
  // Tuning may stop the sphere altogether.
  return (distance - travelled) / Math.max(1, speedAt(world, travelled));
}

/** The distance of an obstacle's spring: half a jump before it. */
export function springOf(world: ReadonlyWorld, obstacle: Entity): number {
  const distance = distanceOf(world, obstacle);
  return distance - (speedAt(world, distance) * world.tuning(Tuning).jump.time) / 2;
}

/** Whether the sphere, going straight on, would pass through, over or under an obstacle. */
export function isInLine(world: ReadonlyWorld, obstacle: Entity): boolean {
  const sphere = sphereOf(world);
  const { x } = world.store(Position);
  const { width, radius } = world.store(Collider);
  return Math.abs(x[sphere] - x[obstacle]) < width[obstacle] / 2 + radius[sphere];
}
