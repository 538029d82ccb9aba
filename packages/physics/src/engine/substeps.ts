import { hypot } from '@playhead/core';
import type { Solid } from './solid';

/**
 * The longest substep, in seconds, in which no body goes further than half its own thickness, so
 * that none can pass the middle of a wall. A body too fast even for `shortest` is slowed to fit.
 */
export function longestSafeSubstep(active: readonly Solid[], shortest: number): number {
  let highest = 0;
  for (const solid of active) {
    const excess = (hypot(solid.vx, solid.vy) * shortest) / solid.halfThickness;
    if (excess > 1 && solid.isDynamic) {
      solid.vx /= excess;
      solid.vy /= excess;
    }
    solid.measurePace();
    highest = Math.max(highest, solid.pace / solid.halfThickness);
  }
  return Math.max(shortest, 1 / highest);
}
