import { damage, Position, type World } from '@playhead/core';
import { explode } from '@playhead/physics';
import { Block, Bomb, Enemy, Projectile } from '../components';
import { Exploded } from '../events';
import { Tuning } from '../tuning';

/** A blast hurts every enemy in its radius, breaks the nearest blocks, and throws the rest. */
export function burstBombs(world: World): void {
  const { radius, speed, mass, breakStrength } = world.tuning(Tuning).bomb;
  for (const bomb of world.query(Bomb)) {
    if (!world.get(bomb, Projectile).hasHit) continue;
    const at = world.get(bomb, Position);
    world.despawn(bomb);
    for (const { entity, strength } of explode(world, { at, radius, speed, mass })) {
      const breaks = world.has(entity, Block) && strength >= breakStrength;
      if (breaks || world.has(entity, Enemy)) damage(world, entity, 1, bomb);
    }
    world.emit(Exploded, { at, radius });
  }
}
