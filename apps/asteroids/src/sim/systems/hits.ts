import { contacts, damage, newContacts, Safe, type World, Worth } from '@playhead/core';
import { Bullet, Hazard, Ship } from '../components';

export function landBullets(world: World): void {
  for (const [bullet, target] of newContacts(world, Bullet, Worth)) {
    damage(world, target, 1, bullet);
    world.despawn(bullet);
  }
}

/** Looks at every contact, not only new ones: a ship's safe time can end inside an asteroid. */
export function crashShip(world: World): void {
  // Listed first, so that a dying ship takes with it everything that it touches.
  for (const [ship, hazard] of [...contacts(world, Ship, Hazard)]) {
    if (world.has(ship, Safe)) continue;
    damage(world, ship, 1, hazard);
    damage(world, hazard, 1, ship);
  }
}
