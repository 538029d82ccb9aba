import {
  Collider,
  type Entity,
  hypot,
  offsetBetween,
  Position,
  polar,
  type ReadonlyWorld,
  type Vector,
  Velocity,
} from '@playhead/core';
import { Blast, Boss, Guard, Hazard } from '../sim/components';
import { Tuning } from '../sim/tuning';

/** Something round, as seen from the ship. */
export interface Sighting {
  readonly entity: Entity;
  readonly offset: Vector;
  readonly velocity: Vector;
  readonly radius: number;
  readonly distance: number;
}

const STILL = { x: 0, y: 0 };

export function sight(world: ReadonlyWorld, from: Vector, entity: Entity, radius = 0): Sighting {
  const offset = offsetBetween(world, from, world.get(entity, Position));
  const velocity = world.has(entity, Velocity) ? world.get(entity, Velocity) : STILL;
  return { entity, offset, velocity, radius, distance: hypot(offset.x, offset.y) };
}

/** A boss counts as large as its ring of guards, and as already charging while it aims. */
function sightBoss(world: ReadonlyWorld, from: Vector, boss: Entity): Sighting {
  const { radius, guard, charge } = world.tuning(Tuning).boss;
  const { state, aim } = world.get(boss, Boss);
  const seen = sight(
    world,
    from,
    boss,
    world.first(Guard) ? guard.distance + guard.radius : radius,
  );
  return state === 'aiming' ? { ...seen, velocity: polar(aim, charge.speed) } : seen;
}

/** All that would kill a ship at a place, storms apart. */
export function sightDangers(world: ReadonlyWorld, from: Vector): Sighting[] {
  const { radius } = world.store(Collider);
  const { source, reach } = world.store(Blast);
  return [
    ...world
      .query(Hazard)
      .map((entity) =>
        world.has(entity, Boss)
          ? sightBoss(world, from, entity)
          : sight(world, from, entity, radius[entity]),
      ),
    ...world
      .query(Blast)
      .filter((blast) => source[blast] === 'rock')
      .map((blast) => sight(world, from, blast, reach[blast])),
  ];
}
