import { atan2, type Entity, hypot, polar, type ReadonlyWorld, type Vector } from '@playhead/core';
import { type Arc, gapTo } from './arcs';
import { Colony, Drift, Friend, Warning } from './components';
import { STRAINS, type Strain } from './levels';
import { DISH_RADIUS, Tuning } from './tuning';

/** Travel round the rim: radians a second, and for how much longer. */
export interface Motion {
  readonly speed: number;
  readonly seconds: number;
}

/** A copy of a colony's values, with the entity that has them. */
export interface Crust extends Arc, Motion {
  readonly entity: Entity;
  readonly id: number;
  readonly strain: Strain;
}

/** The point of the rim that lies in a direction. */
export function onRim(angle: number): Vector {
  return polar(angle, DISH_RADIUS);
}

/** The living colonies, oldest first. */
export function crustsOf(world: ReadonlyWorld): Crust[] {
  const { id, angle, arc, strain } = world.store(Colony);
  const { speed, seconds } = world.store(Drift);
  return world
    .query(Colony)
    .filter((entity) => world.isAlive(entity))
    .map((entity) => {
      const isMoving = world.has(entity, Drift);
      return {
        entity,
        id: id[entity],
        angle: angle[entity],
        arc: arc[entity],
        strain: STRAINS[strain[entity]],
        speed: isMoving ? speed[entity] : 0,
        seconds: isMoving ? seconds[entity] : 0,
      };
    })
    .sort((a, b) => a.id - b.id);
}

function isInReach(world: ReadonlyWorld, entity: Entity, place: Arc, { x, y }: Vector): boolean {
  const { inward, outward, along, toWarning, alongWarning } = world.tuning(Tuning).reach;
  const depth = DISH_RADIUS - hypot(x, y);
  const gap = gapTo(place, atan2(y, x));
  if (depth <= inward) return depth >= -outward && gap <= along;
  const hasSign = world.rules >= 2 && world.has(entity, Warning);
  return hasSign && depth <= toWarning && gap <= alongWarning;
}

/** The colony that an injection at this point would hit: the nearest within reach. */
export function colonyAt(world: ReadonlyWorld, at: Vector): Entity | undefined {
  const direction = atan2(at.y, at.x);
  return crustsOf(world)
    .filter((crust) => isInReach(world, crust.entity, crust, at))
    .sort((a, b) => gapTo(a, direction) - gapTo(b, direction))
    .at(0)?.entity;
}

/** The friend that an injection at this point would hit, if it hit no colony. */
export function friendAt(world: ReadonlyWorld, at: Vector): Entity | undefined {
  return world.query(Friend).find((each) => isInReach(world, each, world.get(each, Friend), at));
}
