import { defineTuning, ranged } from '@playhead/core';

const SECONDS = { min: 0, max: 10, unit: 's' };
const PLACE = { min: -400, max: 400 };
const SIZE = { min: 5, max: 100 };

/** Lengths are world units, from the middle of the screen. Times are seconds. */
export const Tuning = defineTuning({
  gravity: ranged(900, { min: 1, max: 3000 }),
  cannon: {
    x: ranged(-290, PLACE),
    y: ranged(90, PLACE),
    balls: ranged(10, { min: 1, max: 100, step: 1 }),
    reload: ranged(0.4, SECONDS),
    flightTime: ranged(0.6, { ...SECONDS, min: 0.1 }),
    topSpeed: ranged(1200, { min: 1, max: 3000 }),
  },
  ball: {
    radius: ranged(16, SIZE),
    density: ranged(6, { min: 0.1, max: 30 }),
    bounce: ranged(0.3, { min: 0, max: 1 }),
  },
  block: {
    size: ranged(44, SIZE),
    friction: ranged(0.25, { min: 0, max: 1 }),
    points: ranged(100, { min: 0, max: 10_000, step: 1 }),
  },
  island: {
    x: ranged(190, PLACE),
    y: ranged(170, PLACE),
    width: ranged(250, { min: 10, max: 800 }),
    height: ranged(30, SIZE),
    rows: ranged(5, { min: 1, max: 15, step: 1 }),
  },
  /** Whatever falls this low is gone. */
  abyss: ranged(330, { min: 0, max: 2000 }),
  /** How long blocks have to fall after the last shot. */
  lastChance: ranged(4, SECONDS),
});
