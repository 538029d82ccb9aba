import { defineTuning } from '@playhead/core';

/** Lengths are world units, from the middle of the screen. Times are seconds. */
export const Tuning = defineTuning({
  gravity: 900,
  cannon: { x: -290, y: 90, balls: 10, reload: 0.4, flightTime: 0.6, topSpeed: 1200 },
  ball: { radius: 16, density: 6, bounce: 0.3 },
  block: { size: 44, friction: 0.25, points: 100 },
  island: { x: 190, y: 170, width: 250, height: 30, rows: 5 },
  /** Whatever falls this low is gone. */
  abyss: 330,
  /** How long blocks have to fall after the last shot. */
  lastChance: 4,
});
