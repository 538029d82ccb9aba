import { type Entity, type ReadonlyWorld, Spin, type Vector, Velocity } from '@playhead/core';
import { geometryOf, poseOf } from '../shape/geometry';
import { minus, toOuter, turn } from '../shape/polygon';

function armOf(world: ReadonlyWorld, body: Entity, point: Vector): Vector {
  return minus(point, toOuter(geometryOf(world, body).centre, poseOf(world, body)));
}

/** The velocity of a body's material at a place. */
export function velocityAt(world: ReadonlyWorld, body: Entity, point: Vector): Vector {
  const { x, y } = world.get(body, Velocity);
  const { speed } = world.get(body, Spin);
  const arm = armOf(world, body, point);
  return { x: x - arm.y * speed, y: y + arm.x * speed };
}

/** The way that a moving body's material at a place will go in this tick. */
export function wayAt(world: ReadonlyWorld, body: Entity, point: Vector): Vector {
  const { x, y } = world.get(body, Velocity);
  const arm = armOf(world, body, point);
  const swing = minus(turn(arm, world.get(body, Spin).speed * world.dt), arm);
  return { x: x * world.dt + swing.x, y: y * world.dt + swing.y };
}
