import {
  addScore,
  contacts,
  type Entity,
  heal,
  ownerOf,
  Position,
  type World,
} from '@playhead/core';
import { Beagle, Dropped, Heart, isStanding, playerOf, Treasure, Visit } from '../components';
import { Collected } from '../events';
import { Tuning } from '../tuning';

function canTake(world: World, beagle: Entity, pickup: Entity): boolean {
  const isReady = !world.has(pickup, Dropped) || world.time >= world.get(pickup, Dropped).readyAt;
  return isReady && isStanding(world, beagle) && world.resource(Visit).stage === 'exploring';
}

export function collectTreasure(world: World): void {
  for (const [beagle, treasure] of contacts(world, Beagle, Treasure)) {
    if (!canTake(world, beagle, treasure)) continue;
    const { kind } = world.get(treasure, Treasure);
    const at = world.get(treasure, Position);
    addScore(world, world.tuning(Tuning).treasure[kind].points, at, ownerOf(world, beagle));
    world.emit(Collected, { kind, at, player: playerOf(world, beagle) });
    world.despawn(treasure);
  }
}

export function collectHearts(world: World): void {
  for (const [beagle, heart] of contacts(world, Beagle, Heart)) {
    if (!canTake(world, beagle, heart) || heal(world, beagle, 1) === 0) continue;
    world.emit(Collected, {
      kind: 'heart',
      at: world.get(heart, Position),
      player: playerOf(world, beagle),
    });
    world.despawn(heart);
  }
}
