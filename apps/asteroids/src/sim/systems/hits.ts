import {
  contacts,
  damage,
  type Entity,
  newContacts,
  Safe,
  type World,
  Worth,
} from '@playhead/core';
import { Bullet, Hazard, Shield, Ship } from '../components';
import { ShieldBroke } from '../events';
import { pilotOf } from '../players';
import { Tuning } from '../tuning';

export function landBullets(world: World): void {
  for (const [bullet, target] of newContacts(world, Bullet, Worth)) {
    damage(world, target, 1, bullet);
    world.despawn(bullet);
  }
}

/** Makes a ship safe for at least this long. */
export function protect(world: World, ship: Entity, seconds: number): void {
  const left = world.has(ship, Safe) ? world.get(ship, Safe).seconds : 0;
  world.add(ship, Safe({ seconds: Math.max(left, seconds) }));
}

/** Breaks a ship's shield, or else the ship. */
export function hitShip(world: World, ship: Entity, by: Entity): void {
  if (!world.isAlive(ship) || world.has(ship, Safe)) return;
  if (!world.has(ship, Shield)) {
    damage(world, ship, 1, by);
    return;
  }
  world.remove(ship, Shield);
  protect(world, ship, world.tuning(Tuning).shield.safeTime);
  world.emit(ShieldBroke, { ship, player: pilotOf(world, ship) });
}

/** Looks at every contact, not only new ones: a ship's safe time can end inside an asteroid. */
export function crashShip(world: World): void {
  // Listed first, so that a dying ship takes with it everything that it touches.
  for (const [ship, hazard] of [...contacts(world, Ship, Hazard)]) {
    if (world.has(ship, Safe)) continue;
    hitShip(world, ship, hazard);
    damage(world, hazard, 1, ship);
  }
}
