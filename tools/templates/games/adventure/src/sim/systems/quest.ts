import { modeOf, newContacts, type ReadonlyWorld, setMode, type World } from '@playhead/core';
import { Crystal, Gate, Hero, Keeper, Menu, Owned, Place, Potion, Talk } from '../components';

export function isWon(world: ReadonlyWorld): boolean {
  return modeOf(world, Place) === 'Barrow' && !world.first(Crystal);
}

export function touchThings(world: World): void {
  const owned = world.resource(Owned);
  for (const [, potion] of newContacts(world, Hero, Potion)) {
    owned.potion++;
    world.despawn(potion);
  }
  for (const _ of newContacts(world, Hero, Keeper)) {
    world.resource(Talk).line = owned.key > 0 ? 'advice' : 'plea';
    setMode(world, Menu.talk);
  }
  for (const _ of newContacts(world, Hero, Gate)) if (owned.key > 0) setMode(world, Place.Barrow);
}
