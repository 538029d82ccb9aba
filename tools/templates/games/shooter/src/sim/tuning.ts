import { defineTuning } from '@playhead/core';

/** Lengths are world units, from the middle of the screen. Times are seconds. */
export const Tuning = defineTuning({
  ship: { y: 250, reach: 290, speed: 420, shields: 3, safeTime: 1.5, reload: 0.22 },
  bolt: { speed: 900 },
  swarm: { columns: 7, mostRows: 5, top: -250, spacing: 68, sway: 70, pull: 3, points: 10 },
  bomb: { speed: 260, interval: 1.2 },
});
