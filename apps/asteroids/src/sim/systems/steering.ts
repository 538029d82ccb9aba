import {
  atan2,
  clamp,
  type Entity,
  hypot,
  offsetBetween,
  Position,
  polar,
  shortestWay,
  type Vector,
  Velocity,
  type World,
} from '@playhead/core';

/** Bends an entity's course towards a bearing, by at most `rate` radians a second, at the same speed. */
export function veerTowards(world: World, entity: Entity, bearing: number, rate: number): void {
  const { x, y } = world.get(entity, Velocity);
  const course = atan2(y, x);
  const turn = clamp(shortestWay(course, bearing), -rate * world.dt, rate * world.dt);
  world.add(entity, Velocity(polar(course + turn, hypot(x, y))));
}

/** Sends an entity straight for a place, at no more than `speed`, and never past it. */
export function headFor(world: World, entity: Entity, place: Vector, speed: number): void {
  const { x, y } = offsetBetween(world, world.get(entity, Position), place);
  world.add(entity, Velocity(polar(atan2(y, x), Math.min(speed, hypot(x, y) / world.dt))));
}

export function limitSpeed(world: World, entity: Entity, speed: number): void {
  const { x, y } = world.get(entity, Velocity);
  if (hypot(x, y) > speed) world.add(entity, Velocity(polar(atan2(y, x), speed)));
}
