import {
  approach,
  damage,
  Health,
  Position,
  Safe,
  Spin,
  Velocity,
  type World,
} from '@playhead/core';
import { Body } from '@playhead/physics';
import { Homing, Projectile, Rolls } from '../components';
import { levelOf } from '../levels/levels';
import { Tuning } from '../tuning';

/** How far past a level's side something is gone for good. */
const MARGIN = 70;

/** Ages each projectile, and notes the velocity that it will meet things with. */
export function trackProjectiles(world: World): void {
  const { age, vx, vy } = world.store(Projectile);
  const { x, y } = world.store(Velocity);
  for (const projectile of world.query(Projectile)) {
    age[projectile] += world.dt;
    vx[projectile] = x[projectile];
    vy[projectile] = y[projectile];
  }
}

/** Takes spin from round things, which friction then takes from their speed. */
export function slowRollers(world: World): void {
  const { speed } = world.store(Spin);
  const { drag, resistance } = world.tuning(Tuning).rolling;
  for (const roller of world.query(Rolls)) {
    const braking = resistance + drag * Math.abs(speed[roller]);
    speed[roller] = approach(speed[roller], 0, braking * world.dt);
  }
}

/** What leaves by either side counts as destroyed. Only a homing star may come back. */
export function clearStrays(world: World): void {
  const { x } = world.store(Position);
  const { width } = levelOf(world);
  for (const body of world.query(Body)) {
    if (x[body] > -MARGIN && x[body] < width + MARGIN) continue;
    if (world.has(body, Health)) {
      world.remove(body, Safe);
      damage(world, body, world.get(body, Health).current);
    } else if (!world.has(body, Homing)) {
      world.despawn(body);
    }
  }
}
