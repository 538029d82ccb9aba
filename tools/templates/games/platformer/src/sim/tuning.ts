import { defineTuning, ranged } from '@playhead/core';

const HEIGHT = { min: 1, max: 200 };
const POINTS = { min: 0, max: 10_000, step: 1 };

/** Lengths are pixels of the art, and times are seconds. */
export const Tuning = defineTuning({
  hero: {
    runSpeed: ranged(110, { min: 0, max: 500 }),
    jumpHeight: ranged(54, HEIGHT),
    hearts: ranged(3, { min: 1, max: 20, step: 1 }),
    safeTime: ranged(1.5, { min: 0, max: 10, unit: 's' }),
    bounce: ranged(36, HEIGHT),
  },
  slime: { pace: ranged(1.4, { min: 0, max: 10 }), points: ranged(50, POINTS) },
  coin: { points: ranged(10, POINTS) },
});
