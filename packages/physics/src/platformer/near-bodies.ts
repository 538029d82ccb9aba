// Bodies as obstacles. The fixed ones are the static and the moving, which no character can push.

import {
  type Entity,
  hypot,
  type ReadonlyWorld,
  Spin,
  type Vector,
  Velocity,
} from '@playhead/core';
import { Body } from '../body/body';
import { bodiesWithin } from '../query/spatial-queries';
import { geometryOf, poseOf } from '../shape/geometry';
import { turn } from '../shape/polygon';
import { OneWay } from '../tiles/one-way';
import { TILE_LAYER } from '../tiles/tile-colliders';
import { wayAt } from './motion';
import { createObstacle, type Obstacle } from './obstacle';

/** The furthest that any part of a fixed body goes in this tick; undefined if there is no such body. */
export function furthestFixedTravel(world: ReadonlyWorld): number | undefined {
  const { kind, isSensor, layer } = world.store(Body);
  const { x, y } = world.store(Velocity);
  const { speed: spin } = world.store(Spin);
  let furthest: number | undefined;
  for (const body of world.query(Body)) {
    if (kind[body] === 'dynamic' || isSensor[body] || layer[body] === TILE_LAYER) continue;
    const rim = spin[body] && Math.abs(spin[body]) * 2 * geometryOf(world, body).reach;
    // A speed that isn't a number is left for the engine, whose error names the body.
    furthest = Math.max(furthest ?? 0, (hypot(x[body], y[body]) + rim) * world.dt || 0);
  }
  return furthest;
}

/** The bodies near a place that would stop a character: the dynamic ones, or the rest. */
export function bodiesNear(
  world: ReadonlyWorld,
  character: Entity,
  place: Vector,
  radius: number,
  which: 'fixed' | 'loose',
): Entity[] {
  const { kind, layer, mask, isSensor } = world.store(Body);
  if (isSensor[character]) return [];
  return bodiesWithin(world, place, radius, { mask: mask[character] }).filter(
    (body) =>
      body !== character &&
      (kind[body] === 'dynamic') === (which === 'loose') &&
      (mask[body] & layer[character]) !== 0,
  );
}

export function isMoving(world: ReadonlyWorld, body: Entity): boolean {
  return world.store(Body).kind[body] === 'moving';
}

/** A body's pieces, where they are now or where the coming step will leave them. */
export function obstaclesOf(world: ReadonlyWorld, body: Entity, when: 'now' | 'next'): Obstacle[] {
  const pose = { ...poseOf(world, body) };
  if (when === 'next' && isMoving(world, body)) {
    const way = wayAt(world, body, pose);
    pose.x += way.x;
    pose.y += way.y;
    pose.angle += world.get(body, Spin).speed * world.dt;
  }
  const isOneWay = world.has(body, OneWay);
  return geometryOf(world, body).pieces.map((piece) => {
    const corners = pose.angle === 0 ? piece : piece.map((corner) => turn(corner, pose.angle));
    return createObstacle(corners, pose, isOneWay, body);
  });
}
