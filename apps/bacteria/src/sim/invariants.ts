import type { Game } from '@playhead/core';
import { Lives, Score } from '@playhead/core';
import { chainsOf } from './arcs';
import { crustsOf } from './colonies';
import { Tuning } from './tuning';

/** What must hold after every tick. */
export const invariants: Game['invariants'] = {
  'no colony outlives the limit': (world) =>
    crustsOf(world).every(({ arc }) => arc < world.tuning(Tuning).colony.burstArc),
  'no two colonies touch': (world) =>
    chainsOf(crustsOf(world)).every(({ members }) => members.length === 1),
  'a player with no lives has a negative score': (world) =>
    world.resource(Lives).count > 0 || world.resource(Score).points < 0,
};
