import { Chaser, contacts, damage, Position, type World } from '@playhead/core';
import { Crystal, Hero } from '../components';
import { foe } from '../prefabs';
import { Tuning } from '../tuning';

export function raiseFoes(world: World): void {
  for (const crystal of world.query(Crystal)) {
    if (world.query(Chaser).length >= world.tuning(Tuning).crystal.horde) return;
    const kind = world.random().pick(['skeleton', 'skeleton', 'bat'] as const);
    world.spawn(foe(kind), Position(world.get(crystal, Position)));
  }
}

export function biteHero(world: World): void {
  for (const [hero] of contacts(world, Hero, Chaser)) damage(world, hero, 1);
}
