import { atan2, damage, hypot, Position, type World, Worth } from '@playhead/core';
import { closestAngle } from '../arcs';
import { crustsOf, onRim } from '../colonies';
import { Poison } from '../components';
import { Poisoned } from '../events';
import { Tuning } from '../tuning';

/** Widens every ring of poison. */
export function spreadPoison(world: World): void {
  const { poisonSpeed } = world.tuning(Tuning);
  const { radius } = world.store(Poison);
  for (const ring of world.query(Poison)) radius[ring] += poisonSpeed * world.dt;
}

/** A ring destroys a colony as soon as it reaches any part of it. That scores nothing. */
export function poisonColonies(world: World): void {
  const { radius } = world.store(Poison);
  const { x, y } = world.store(Position);
  for (const ring of world.query(Poison)) {
    const direction = atan2(y[ring], x[ring]);
    for (const crust of crustsOf(world)) {
      const nearest = onRim(closestAngle(crust, direction));
      if (hypot(nearest.x - x[ring], nearest.y - y[ring]) > radius[ring]) continue;
      world.remove(crust.entity, Worth);
      damage(world, crust.entity, 1);
      world.emit(Poisoned, { colony: crust.entity });
    }
  }
}
