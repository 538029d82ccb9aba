import { atan2, damage, type Entity, hypot, Position, type World, Worth } from '@playhead/core';
import { type Arc, closestAngle } from '../arcs';
import { crustsOf, onRim } from '../colonies';
import { Poison } from '../components';
import { poisonSpeedOf } from '../dishes';
import { Poisoned } from '../events';

/** Widens every ring of poison. */
export function spreadPoison(world: World): void {
  const poisonSpeed = poisonSpeedOf(world);
  const { radius } = world.store(Poison);
  for (const ring of world.query(Poison)) radius[ring] += poisonSpeed * world.dt;
}

/** Whether a ring has spread to any part of a stretch of rim. */
export function hasReached(world: World, ring: Entity, place: Arc): boolean {
  const { x, y } = world.get(ring, Position);
  const nearest = onRim(closestAngle(place, atan2(y, x)));
  return hypot(nearest.x - x, nearest.y - y) <= world.store(Poison).radius[ring];
}

/** A ring destroys a colony as soon as it reaches it, for no score. Armour and the queen are proof. */
export function poisonColonies(world: World): void {
  const crusts = crustsOf(world).filter(
    ({ strain }) => strain !== 'armoured' && strain !== 'queen',
  );
  for (const ring of world.query(Poison)) {
    for (const crust of crusts) {
      if (!world.isAlive(crust.entity) || !hasReached(world, ring, crust)) continue;
      world.remove(crust.entity, Worth);
      damage(world, crust.entity, 1);
      world.emit(Poisoned, { colony: crust.entity });
    }
  }
}
