import type { Game } from '@playhead/core';
import { cellsWithin, farSleepers, Health, Position } from '@playhead/core';
import { isRock } from './cave/terrain';
import { Beagle, caveOf, Enemy, Fainted, isStanding, Visit } from './components';

/** What must hold after every tick. */
export const invariants: Game['invariants'] = {
  'the beagle is never inside rock': (world) =>
    world.query(Beagle).every((beagle) => {
      const { x, y } = world.get(beagle, Position);
      return (
        cellsWithin(caveOf(world).grid, { x: x - 6, y: y - 10, width: 12, height: 20 }, isRock)
          .length === 0
      );
    }),
  'hearts are between none and full': (world) =>
    world.query(Beagle).every((beagle) => {
      const { current, max } = world.get(beagle, Health);
      return current >= 0 && current <= max;
    }),
  'a beagle that waits to be revived has no hearts': (world) =>
    world.query(Fainted).every((beagle) => !isStanding(world, beagle)),
  'no more enemies live than are counted': (world) =>
    world.resource(Visit).enemies >=
    world.query(Enemy).length +
      farSleepers(world).filter((entity) => world.has(entity, Enemy)).length,
};
