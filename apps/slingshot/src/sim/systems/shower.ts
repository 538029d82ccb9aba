import { Position, Velocity, type World } from '@playhead/core';
import { Projectile, Shower } from '../components';
import { Dropped } from '../events';
import { Droplet } from '../prefabs';
import { Tuning } from '../tuning';

/** The share of the comet's forward speed that a droplet keeps. */
const DRIFT = 0.15;
/** The rain waits while this many projectiles are out, so that no tuning can fill the world. */
const MOST_PROJECTILES = 150;

export function rainStars(world: World): void {
  const { delay, interval, drops, dropSpeed } = world.tuning(Tuning).shower;
  const { dropped } = world.store(Shower);
  for (const comet of world.query(Shower)) {
    if (world.query(Projectile).length >= MOST_PROJECTILES) return;
    const { age, vx, hasHit } = world.get(comet, Projectile);
    if (hasHit || dropped[comet] >= drops || age < delay + dropped[comet] * interval) continue;
    const at = world.get(comet, Position);
    world.spawn(Droplet, Position(at), Velocity({ x: vx * DRIFT, y: dropSpeed }));
    world.emit(Dropped, { at, count: ++dropped[comet] });
  }
}
