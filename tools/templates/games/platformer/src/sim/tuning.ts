import { defineTuning } from '@playhead/core';

/** Lengths are pixels of the art, and times are seconds. */
export const Tuning = defineTuning({
  hero: { runSpeed: 110, jumpHeight: 54, hearts: 3, safeTime: 1.5, bounce: 36 },
  slime: { pace: 1.4, points: 50 },
  coin: { points: 10 },
});
