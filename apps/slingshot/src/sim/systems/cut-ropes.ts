import {
  type Entity,
  hypot,
  NOBODY,
  Position,
  type ReadonlyWorld,
  Rotation,
  type Vector,
  type World,
} from '@playhead/core';
import { CircleShape, Joint } from '@playhead/physics';
import { Projectile, Rope } from '../components';
import { Exploded, RopeCut } from '../events';
import { nearestOn, placeIn } from '../format/geometry';
import { Tuning } from '../tuning';

type Pose = Vector & { readonly angle: number };

/** A joint outlives a body that has broken until the physics next runs. */
export function isHolding(world: ReadonlyWorld, joint: Entity): boolean {
  const { a, b } = world.get(joint, Joint);
  return world.deref(a) !== undefined && (b === NOBODY || world.deref(b) !== undefined);
}

/** Where a joint's two ends are, given where each of its bodies is. */
export function endsOf(
  world: ReadonlyWorld,
  joint: Entity,
  poseOf: (body: Entity) => Pose,
): Vector[] {
  const { a, b, ax, ay, bx, by } = world.get(joint, Joint);
  return [
    { body: world.deref(a), x: ax, y: ay },
    { body: world.deref(b), x: bx, y: by },
  ].map(({ body, x, y }) => (body === undefined ? { x, y } : placeIn(poseOf(body), { x, y })));
}

/** The circles that cut in this tick: fast projectiles, and the hearts of blasts. */
function bladesOf(world: World): { at: Vector; radius: number }[] {
  const { star, bomb } = world.tuning(Tuning);
  const stars = world.query(Projectile).flatMap((projectile) => {
    const { vx, vy } = world.get(projectile, Projectile);
    const speed = hypot(vx, vy);
    // A small, fast one must not step over a rope between two ticks.
    const radius = Math.max(world.get(projectile, CircleShape).radius, (speed * world.dt) / 2);
    return speed < star.breakSpeed ? [] : [{ at: world.get(projectile, Position), radius }];
  });
  const blasts = world
    .events(Exploded)
    .map(({ at, radius }) => ({ at, radius: radius * (1 - bomb.breakStrength) }));
  return [...stars, ...blasts];
}

export function cutRopes(world: World): void {
  const ropes = world.query(Rope);
  const blades = ropes.length > 0 ? bladesOf(world) : [];
  if (blades.length === 0) return;
  const poseOf = (body: Entity): Pose => ({
    ...world.get(body, Position),
    ...world.get(body, Rotation),
  });
  for (const rope of ropes) {
    if (!isHolding(world, rope)) continue;
    const ends = endsOf(world, rope, poseOf);
    for (const blade of blades) {
      const at = nearestOn(ends, blade.at);
      if (hypot(at.x - blade.at.x, at.y - blade.at.y) > blade.radius) continue;
      world.despawn(rope);
      world.emit(RopeCut, { at, ends });
      break;
    }
  }
}
