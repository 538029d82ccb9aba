import { createRandom, shared } from '@playhead/core';
import { RULES, type Tuned } from '../tuning';
import { type EnemyPlan, type ItemPlan, ledgesOf, placeEnemies, placeItems } from './contents';
import { type Features, isBossLevel } from './features';
import { frameOf } from './frame';
import { furnish } from './furnish';
import type { Layout } from './layout';
import { proveRoom } from './proof';
import { type Limits, limitsOf } from './reach';
import { addIslands, fillCracks, growRock } from './shape';

/** A finished room. Places are in tiles from its own corner. */
export interface Room {
  readonly tiles: ArrayLike<number>;
  readonly items: readonly ItemPlan[];
  readonly enemies: readonly EnemyPlan[];
  readonly features?: Features;
  /** What its proof took the beagle to be able to do. Rooms of rules 1 don't keep it. */
  readonly limits?: Limits;
}

/** After this many failures each attempt has less rock, down to a bare frame at twice as many. */
const FULL_ATTEMPTS = 12;
const ISLAND_TRIES = 40;
/** Sealed rooms are mostly rock, so that their hollows aren't taken for the way on. */
const SEALED_EXTRA_FILL = 13;

/** Makes one room. It depends on no other, so a level can be made a few rooms at a time. */
export function makeRoom(
  seed: number,
  level: number,
  layout: Layout,
  index: number,
  tuning: Tuned,
  rules: number = RULES,
): Room {
  const plan = layout.plans[index];
  const random = createRandom(seed, `room ${level} ${index}`);
  const limits = limitsOf(tuning);
  const frame = frameOf(plan, limits);
  const { fillPercent, smoothness } = tuning.cave;
  if (plan.role === 'sealed') {
    const grid = growRock(frame, fillPercent + SEALED_EXTRA_FILL, smoothness, random);
    fillCracks(grid);
    return shared({ tiles: grid.tiles, items: [], enemies: [] });
  }
  const isArena = rules > 1 && plan.onward === 'door' && isBossLevel(level, tuning);
  for (let attempt = isArena ? 2 * FULL_ATTEMPTS : 0; attempt <= 2 * FULL_ATTEMPTS; attempt++) {
    const share = Math.min(1, 2 - attempt / FULL_ATTEMPTS);
    const grid = growRock(frame, fillPercent * share, share > 0 ? smoothness : 0, random);
    fillCracks(grid);
    addIslands(grid, frame, ISLAND_TRIES * share, random);
    const footings = proveRoom(grid, frame, plan, limits);
    if (!footings) continue;
    if (rules > 1) {
      const site = { plan, level, tuning, random, grid, footings: [...footings] };
      return shared({ ...furnish(site, isArena), limits });
    }
    const ledges = ledgesOf(footings);
    const items = placeItems(ledges, plan, tuning, random);
    const enemies = placeEnemies(grid, ledges, plan, level, tuning, random);
    return shared({ tiles: grid.tiles, items, enemies });
  }
  throw new Error('The beagle could not cross even a bare room: raise tuning.moves');
}
