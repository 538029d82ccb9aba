import { Died, damage, type Entity, Health, Position, type World } from '@playhead/core';
import { explode } from '@playhead/physics';
import { Block, Bomb, Enemy, Fuse, Projectile } from '../components';
import { Exploded } from '../events';
import { Tuning } from '../tuning';

/** A blast hurts every enemy in its radius, breaks kegs and the nearest blocks, and throws the rest. */
function blowUp(world: World, source: Entity, radius: number): void {
  const { speed, mass, breakStrength } = world.tuning(Tuning).bomb;
  const at = world.get(source, Position);
  world.despawn(source);
  for (const { entity, strength } of explode(world, { at, radius, speed, mass })) {
    if (!world.has(entity, Health)) continue;
    const isFrail = world.has(entity, Enemy) || world.get(entity, Block).material === 'keg';
    if (isFrail || strength >= breakStrength) damage(world, entity, 1, source);
  }
  world.emit(Exploded, { at, radius });
}

export function burstBombs(world: World): void {
  const { radius } = world.tuning(Tuning).bomb;
  for (const bomb of world.query(Bomb)) {
    if (world.get(bomb, Projectile).hasHit) blowUp(world, bomb, radius);
  }
}

/** The short fuse lets the eye follow a chain of kegs. */
export function lightKegs(world: World): void {
  const { fuse: seconds } = world.tuning(Tuning).keg;
  for (const { entity } of world.events(Died)) {
    if (!world.has(entity, Block) || world.get(entity, Block).material !== 'keg') continue;
    world.spawn(Fuse({ seconds }), Position(world.get(entity, Position)));
  }
}

export function burnFuses(world: World): void {
  const { seconds } = world.store(Fuse);
  for (const fuse of world.query(Fuse)) {
    seconds[fuse] -= world.dt;
    if (seconds[fuse] <= 0) blowUp(world, fuse, world.tuning(Tuning).keg.radius);
  }
}
