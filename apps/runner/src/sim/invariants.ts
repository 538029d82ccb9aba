import type { Game } from '@playhead/core';
import { Row } from './components';
import { distanceOf } from './course';
import { status } from './status';
import { LANES } from './tuning';

/** What must hold after every tick. */
export const invariants: Game['invariants'] = {
  'health and ability are never below 0': (world) =>
    status(world).health >= 0 && status(world).ability >= 0,
  'the sphere is in one of the lanes': (world) =>
    status(world).lane >= 0 && status(world).lane < LANES,
  'a row holds one thing': (world) => {
    const rows = world.query(Row);
    return new Set(rows.map((row) => distanceOf(world, row))).size === rows.length;
  },
};
