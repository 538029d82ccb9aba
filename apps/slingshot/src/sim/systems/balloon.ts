import { easeOut, Lifetime, Position, tween, type World } from '@playhead/core';
import { Body, CircleShape, explode } from '@playhead/physics';
import { Balloon, layers, Projectile } from '../components';
import { Swelled } from '../events';
import { Tuning } from '../tuning';

/** How far beyond its skin a swelling balloon pushes. */
const REACH = 1.5;

export function swellBalloons(world: World): void {
  const { balloon, star } = world.tuning(Tuning);
  const { delay, swellTime, popTime, push } = balloon;
  const { seconds } = world.store(Balloon);
  for (const entity of world.query(Balloon)) {
    if (!world.get(entity, Projectile).hasHit) continue;
    const before = seconds[entity];
    seconds[entity] += world.dt;
    if (seconds[entity] < delay || before > delay + swellTime) continue;
    const at = world.get(entity, Position);
    if (before < delay) {
      world.add(entity, Body({ gravityScale: 0.2, drag: 4 }), Lifetime({ seconds: popTime }));
      world.emit(Swelled, { at });
    }
    const swell = { from: star.radius, to: balloon.radius, seconds: swellTime, ease: easeOut };
    const radius = tween(swell, seconds[entity] - delay);
    world.add(entity, CircleShape({ radius }));
    // Growing only makes room; this gives what it touches the speed to keep going.
    const mask = layers.block | layers.enemy;
    explode(world, { at, radius: radius * REACH, speed: push * world.dt, mask });
  }
}
