import { defineTuning, ranged } from '@playhead/core';

const SECONDS = { min: 0, max: 10, unit: 's' };
const PLACE = { min: -400, max: 400 };
const DISTANCE = { min: 0, max: 400 };
const SPEED = { min: 0, max: 3000 };
const COUNT = { min: 1, max: 20, step: 1 };

/** Lengths are world units, from the middle of the screen. Times are seconds. */
export const Tuning = defineTuning({
  ship: {
    y: ranged(250, PLACE),
    reach: ranged(290, DISTANCE),
    speed: ranged(420, SPEED),
    shields: ranged(3, COUNT),
    safeTime: ranged(1.5, SECONDS),
    reload: ranged(0.22, SECONDS),
  },
  bolt: { speed: ranged(900, SPEED) },
  swarm: {
    columns: ranged(7, COUNT),
    mostRows: ranged(5, COUNT),
    top: ranged(-250, PLACE),
    spacing: ranged(68, DISTANCE),
    sway: ranged(70, DISTANCE),
    pull: ranged(3, { min: 0, max: 30 }),
    points: ranged(10, { min: 0, max: 10_000, step: 1 }),
  },
  bomb: { speed: ranged(260, SPEED), interval: ranged(1.2, SECONDS) },
});
