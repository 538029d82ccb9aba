import { defineComponent, without } from '../../kernel/component/component';
import { type Field, f64 } from '../../kernel/component/field';
import type { Entity } from '../../kernel/entity/entity';
import { defineEvent } from '../../kernel/event/event';
import type { Plugin } from '../../kernel/schedule/schedule';
import type { World } from '../../kernel/world/world';
import type { Vector } from '../../maths/geometry';
import { climbEntities } from '../elevation/elevation';

// Not a literal: V8 gives all `{ x, y }` literals one shape, and once one of them has held objects it
// allocates for every number that is stored in any. That made a pile of bodies half as slow again.
const XY = Object.fromEntries(['x', 'y'].map((axis) => [axis, f64()])) as Record<
  keyof Vector,
  Field<number>
>;

/** Where an entity's centre is, in world units. */
export const Position = defineComponent('Position', XY);

/** World units per second. */
export const Velocity = defineComponent('Velocity', XY, { requires: [Position] });

/** Which way an entity points, in radians clockwise from the x axis. */
export const Rotation = defineComponent('Rotation', { angle: f64() });

/** Radians per second. */
export const Spin = defineComponent('Spin', { speed: f64() }, { requires: [Rotation] });

/** Tags an entity that `movement()` leaves alone, because another plugin, such as physics, moves it. */
export const Driven = defineComponent('Driven');

/** An entity jumped to a new place, so the view must not draw it on the way there. */
export const Teleported = defineEvent<{ entity: Entity }>('Teleported');

/** Puts an entity somewhere else at once. */
export function teleport(world: World, entity: Entity, { x, y }: Vector): void {
  world.add(entity, Position({ x, y }));
  world.emit(Teleported, { entity });
}

function moveEntities(world: World): void {
  const { x, y } = world.store(Position);
  const { x: speedX, y: speedY } = world.store(Velocity);
  const { dt } = world;
  const entities = world.query(Position, Velocity, without(Driven));
  for (let i = 0; i < entities.length; i++) {
    const entity = entities[i];
    x[entity] += speedX[entity] * dt;
    y[entity] += speedY[entity] * dt;
  }
}

function spinEntities(world: World): void {
  const { angle } = world.store(Rotation);
  const { speed } = world.store(Spin);
  const { dt } = world;
  const entities = world.query(Rotation, Spin, without(Driven));
  for (let i = 0; i < entities.length; i++) angle[entities[i]] += speed[entities[i]] * dt;
}

/** Moves each `Position` by its `Velocity`, `Rotation` by its `Spin` and `Elevation` by its `Climb`. */
export function movement(): Plugin {
  return { name: 'movement', systems: { move: [moveEntities, spinEntities, climbEntities] } };
}
