// These read each collider where it is now, so they are right at any point in a tick, and after a
// restore, at a cost linear in the number of colliders.

import type { Entity } from '../../kernel/entity/entity';
import type { ReadonlyWorld } from '../../kernel/world/world';
import { hypot, type Vector } from '../../maths/geometry';
import { Position } from '../movement/movement';
import { offsetBetween, WrapArea, Wraps } from '../movement/wrap-around';
import { Collider } from './collider';
import { contains, entryTime, type RoundedBox } from './rounded-box';

/** Narrows a query to some layers. */
export interface LayerFilter {
  /** The layers to look in; all by default. */
  readonly mask?: number;
}

/** Where a ray first met a collider. */
export interface RayHit {
  readonly entity: Entity;
  readonly point: Vector;
  readonly distance: number;
}

function collidersIn(world: ReadonlyWorld, { mask = -1 }: LayerFilter): Entity[] {
  const { layer } = world.store(Collider);
  return world
    .query(Position, Collider)
    .filter((entity) => (layer[entity] & mask) !== 0 && world.isAlive(entity));
}

function shapeOf(world: ReadonlyWorld, entity: Entity, padding: number): RoundedBox {
  const { radius, width, height } = world.store(Collider);
  return {
    halfWidth: width[entity] / 2,
    halfHeight: height[entity] / 2,
    radius: radius[entity] + padding,
  };
}

function seenFrom(world: ReadonlyWorld, entity: Entity, point: Vector): Vector {
  const { x, y } = world.store(Position);
  if (world.has(entity, Wraps)) return offsetBetween(world, { x: x[entity], y: y[entity] }, point);
  return { x: point.x - x[entity], y: point.y - y[entity] };
}

/** The entities whose colliders reach into a circle, in ascending order. */
export function entitiesWithin(
  world: ReadonlyWorld,
  centre: Vector,
  radius: number,
  filter: LayerFilter = {},
): Entity[] {
  return collidersIn(world, filter).filter((entity) =>
    contains(shapeOf(world, entity, radius), seenFrom(world, entity, centre)),
  );
}

/** The entities whose colliders cover a point, in ascending order. */
export function entitiesAt(world: ReadonlyWorld, point: Vector, filter?: LayerFilter): Entity[] {
  return entitiesWithin(world, point, 0, filter);
}

/** The first collider on the way from one point to another. It crosses the wrap seam once at most. */
export function castRay(
  world: ReadonlyWorld,
  from: Vector,
  to: Vector,
  filter: LayerFilter = {},
): RayHit | undefined {
  const way = { x: to.x - from.x, y: to.y - from.y };
  const { width, height } = world.resource(WrapArea);
  let nearest: Entity | undefined;
  let soonest = Infinity;
  for (const entity of collidersIn(world, filter)) {
    const shape = shapeOf(world, entity, 0);
    const { x, y } = seenFrom(world, entity, from);
    const copies = width > 0 && world.has(entity, Wraps) ? 1 : 0;
    for (let column = -copies; column <= copies; column++) {
      for (let row = -copies; row <= copies; row++) {
        const time = entryTime(shape, { x: x + column * width, y: y + row * height }, way);
        if (time < soonest) [nearest, soonest] = [entity, time];
      }
    }
  }
  if (nearest === undefined) return undefined;
  const point = { x: from.x + way.x * soonest, y: from.y + way.y * soonest };
  return { entity: nearest, point, distance: hypot(way.x, way.y) * soonest };
}
