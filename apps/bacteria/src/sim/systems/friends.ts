import type { Entity, World } from '@playhead/core';
import { gapTo } from '../arcs';
import { crustsOf } from '../colonies';
import { Friend, Poison } from '../components';
import { FriendLost } from '../events';
import { hasReached } from './poison';

/** Takes a friend off the dish, and with it the reward for sparing it. */
export function loseFriend(world: World, friend: Entity): void {
  world.despawn(friend);
  world.emit(FriendLost, { friend });
}

/** A friend dies when poison or a colony touches it. */
export function harmFriends(world: World): void {
  for (const friend of world.query(Friend)) {
    if (!world.isAlive(friend)) continue;
    const place = world.get(friend, Friend);
    const isEaten = crustsOf(world).some((crust) => gapTo(crust, place.angle) <= place.arc / 2);
    const isPoisoned = world.query(Poison).some((ring) => hasReached(world, ring, place));
    if (isEaten || isPoisoned) loseFriend(world, friend);
  }
}
