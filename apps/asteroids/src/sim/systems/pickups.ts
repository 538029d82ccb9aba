import { Died, type Entity, Position, polar, Velocity, type World } from '@playhead/core';
import {
  Asteroid,
  Blast,
  PICKUP_KINDS,
  Pickup,
  type PickupKind,
  Shield,
  Ship,
  Weapon,
} from '../components';
import { PickedUp } from '../events';
import { distanceBetween, nearestShip, pilotOf } from '../players';
import { Capsule } from '../prefabs';
import { Campaign, hasMet, planOf } from '../sectors';
import { Tuning } from '../tuning';
import { headFor, limitSpeed } from './steering';
import { Bombs } from './weapons';

/** Leaves a pick-up where an entity is. A wave that brings a new kind leaves that one first. */
export function leavePickup(world: World, at: Entity): void {
  const random = world.random('pickups');
  const isFirst = world.resource(Campaign).drops++ === 0;
  const { brings } = planOf(world);
  const novelty = PICKUP_KINDS.find((kind) => isFirst && kind === brings);
  const kind = novelty ?? random.pick(PICKUP_KINDS.filter((each) => hasMet(world, each)));
  world.spawn(
    Capsule,
    Pickup({ kind, isNew: novelty !== undefined }),
    Position(world.get(at, Position)),
    Velocity(polar(random.angle(), world.tuning(Tuning).pickup.speed)),
  );
}

export function dropPickups(world: World): void {
  const campaign = world.resource(Campaign);
  for (const { entity, by } of world.events(Died)) {
    // Otherwise a bomb in a crowd would pay for the next.
    const isBlasted = by !== undefined && world.has(by, Blast);
    if (!world.has(entity, Asteroid) || isBlasted || --campaign.rocksToPickup > 0) continue;
    campaign.rocksToPickup = world.tuning(Tuning).pickup.every;
    leavePickup(world, entity);
  }
}

function equip(world: World, ship: Entity, kind: PickupKind): void {
  const { weapon, bomb } = world.tuning(Tuning);
  const player = pilotOf(world, ship);
  const { counts } = world.resource(Bombs);
  if (kind === 'shield') world.add(ship, Shield);
  else if (kind === 'bomb') counts[player] = Math.min(bomb.atMost, counts[player] + 1);
  else world.add(ship, Weapon({ kind, endsAt: world.time + weapon.seconds }));
  world.emit(PickedUp, { ship, kind, player });
}

/** A pick-up flies to the nearest ship that comes close, and is that one's alone. */
export function collectPickups(world: World): void {
  if (!world.first(Ship)) return;
  const tuning = world.tuning(Tuning);
  const { radius, pull, speed } = tuning.pickup;
  for (const pickup of world.query(Pickup)) {
    const place = world.get(pickup, Position);
    const ship = nearestShip(world, place);
    if (!world.isAlive(ship)) continue;
    const distance = distanceBetween(world, place, world.get(ship, Position));
    if (distance <= radius + tuning.ship.radius) {
      equip(world, ship, world.get(pickup, Pickup).kind);
      world.despawn(pickup);
    } else if (distance <= pull.reach) {
      headFor(world, pickup, world.get(ship, Position), pull.speed);
    } else {
      limitSpeed(world, pickup, speed);
    }
  }
}
