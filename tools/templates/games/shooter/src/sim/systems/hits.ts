import { damage, Health, newContacts, type World } from '@playhead/core';
import { Bolt, Bomb } from '../components';

export function landShots(world: World): void {
  for (const kind of [Bolt, Bomb]) {
    for (const [shot, target] of newContacts(world, kind, Health)) {
      damage(world, target, 1);
      world.despawn(shot);
    }
  }
}
