import {
  damage,
  type Entity,
  Position,
  polar,
  type ReadonlyWorld,
  Rotation,
  Spin,
  TAU,
  type World,
} from '@playhead/core';
import { castBodyRay } from '@playhead/physics';
import { Enemy, Laser, layers, Projectile } from '../components';
import { Tuning } from '../tuning';

export interface Beam {
  readonly angle: number;
  readonly length: number;
  readonly hit: Entity | undefined;
}

/** A laser star's four beams, while it fires. They pass through blocks, and stop at land. */
export function beamsOf(world: ReadonlyWorld, star: Entity): Beam[] {
  const { delay, seconds, length } = world.tuning(Tuning).laser;
  const { age } = world.get(star, Projectile);
  if (age < delay || age > delay + seconds) return [];
  const from = world.get(star, Position);
  return [0, 1, 2, 3].map((quarter) => {
    const angle = world.get(star, Rotation).angle + (quarter * TAU) / 4;
    const way = polar(angle, length);
    const to = { x: from.x + way.x, y: from.y + way.y };
    const hit = castBodyRay(world, from, to, { mask: layers.enemy | layers.terrain });
    return { angle, length: hit?.distance ?? length, hit: hit?.entity };
  });
}

export function fireLasers(world: World): void {
  const { spin, delay, seconds } = world.tuning(Tuning).laser;
  for (const star of world.query(Laser)) {
    if (world.get(star, Projectile).age > delay + seconds) world.remove(star, Laser);
    world.add(star, Spin({ speed: spin }));
    for (const { hit } of beamsOf(world, star)) {
      if (hit !== undefined && world.has(hit, Enemy)) damage(world, hit, 1, star);
    }
  }
}
