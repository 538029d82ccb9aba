import type { Game } from '@playhead/core';
import { cellsWithin, farSleepers, Health, Position } from '@playhead/core';
import { beagleOf, caveOf, Enemy, Visit } from './components';

/** What must hold after every tick. */
export const invariants: Game['invariants'] = {
  'the beagle is never inside rock': (world) => {
    const { x, y } = world.get(beagleOf(world), Position);
    return (
      cellsWithin(caveOf(world).grid, { x: x - 6, y: y - 10, width: 12, height: 20 }).length === 0
    );
  },
  'hearts are between none and full': (world) => {
    const { current, max } = world.get(beagleOf(world), Health);
    return current >= 0 && current <= max;
  },
  'no more enemies live than are counted': (world) =>
    world.resource(Visit).enemies >=
    world.query(Enemy).length +
      farSleepers(world).filter((entity) => world.has(entity, Enemy)).length,
};
