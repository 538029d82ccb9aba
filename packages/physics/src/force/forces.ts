import { type Entity, hypot, Spin, type Vector, Velocity, type World } from '@playhead/core';
import { Body } from '../body/body';
import { stateOf } from '../engine/state';
import { engineOf } from '../engine-1/resource';
import type { BodyFilter } from '../query/body-index';
import { nearbyBodies } from '../query/spatial-queries';
import { geometryOf, massOf, poseOf } from '../shape/geometry';
import { cross, minus, toOuter } from '../shape/polygon';

function centreOfMass(world: World, entity: Entity): Vector {
  return toOuter(geometryOf(world, entity).centre, poseOf(world, entity));
}

function twistOf(world: World, entity: Entity, push: Vector, at: Vector | undefined): number {
  const twist = at ? cross(minus(at, centreOfMass(world, entity)), push) : 0;
  if (Number.isFinite(push.x + push.y + twist)) return twist;
  throw new Error(`A push on entity ${entity} is not finite: (${push.x}, ${push.y})`);
}

/**
 * Pushes a dynamic body throughout the next step, in mass times units per second squared. It acts
 * on the centre of mass, or `at` a place in the world.
 */
export function applyForce(world: World, entity: Entity, force: Vector, at?: Vector): void {
  if (world.get(entity, Body).kind !== 'dynamic') return;
  const torque = twistOf(world, entity, force, at);
  const ref = world.ref(entity);
  if (world.engine === 1) engineOf(world).pushes.push({ ref, x: force.x, y: force.y, torque });
  else stateOf(world).pushes.push(ref, force.x, force.y, torque);
}

/**
 * Kicks a dynamic body: its `Velocity` changes at once by `impulse` over its mass. It acts on the
 * centre of mass, or `at` a place in the world.
 */
export function applyImpulse(world: World, entity: Entity, impulse: Vector, at?: Vector): void {
  const { kind, density, fixedRotation } = world.get(entity, Body);
  if (kind !== 'dynamic') return;
  const { area, moment } = geometryOf(world, entity);
  const twist = twistOf(world, entity, impulse, at);
  const { x, y } = world.store(Velocity);
  x[entity] += impulse.x / (density * area);
  y[entity] += impulse.y / (density * area);
  if (!fixedRotation) world.store(Spin).speed[entity] += twist / (density * moment);
}

/** A blast. Walls give no shelter from it. */
export interface Explosion extends BodyFilter {
  readonly at: Vector;
  readonly radius: number;
  /** The speed given to a body at the very centre, in units per second. It falls to 0 at the edge. */
  readonly speed: number;
  /** Bodies heavier than this get less speed, in proportion. By default mass makes no difference. */
  readonly mass?: number;
}

/** Throws bodies away from a place. Returns all that it reached, each with a `strength` from 1 to 0. */
export function explode(
  world: World,
  explosion: Explosion,
): { entity: Entity; strength: number }[] {
  const { at, radius, speed, mass: heaviest = Infinity } = explosion;
  if (!(radius > 0)) throw new Error(`An explosion's radius must be above 0, not ${radius}`);
  return nearbyBodies(world, at, radius, explosion).map(({ entity, point, distance }) => {
    const strength = 1 - distance / radius;
    const away = minus(centreOfMass(world, entity), at);
    const length = hypot(away.x, away.y);
    const { x, y } = length > 0 ? { x: away.x / length, y: away.y / length } : { x: 0, y: -1 };
    const size = speed * strength * Math.min(heaviest, massOf(world, entity));
    applyImpulse(world, entity, { x: x * size, y: y * size }, point);
    return { entity, strength };
  });
}
