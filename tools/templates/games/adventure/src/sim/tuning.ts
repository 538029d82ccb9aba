import { defineTuning, ranged } from '@playhead/core';

const AMOUNT = { min: 1, max: 500, step: 1 };
const SECONDS = { min: 0.05, max: 10, unit: 's' };

/** Lengths are pixels of the art, and times are seconds. */
export const Tuning = defineTuning({
  hero: { speed: ranged(76, AMOUNT), hearts: ranged(5, AMOUNT), safeTime: ranged(1, SECONDS) },
  spark: { speed: ranged(210, AMOUNT), range: ranged(130, AMOUNT), reload: ranged(0.3, SECONDS) },
  slime: { speed: ranged(24, AMOUNT), health: ranged(3, AMOUNT), range: ranged(80, AMOUNT) },
  skeleton: { speed: ranged(36, AMOUNT), health: ranged(3, AMOUNT), range: ranged(140, AMOUNT) },
  bat: { speed: ranged(56, AMOUNT), health: ranged(1, AMOUNT), range: ranged(500, AMOUNT) },
  crystal: { health: ranged(40, AMOUNT), every: ranged(1.1, SECONDS), horde: ranged(90, AMOUNT) },
  points: { foe: ranged(10, AMOUNT), crystal: ranged(200, AMOUNT), firstGift: ranged(40, AMOUNT) },
  gifts: { spread: ranged(0.16, { min: 0, max: 1 }), haste: ranged(0.25, { min: 0, max: 2 }) },
  potion: { hearts: ranged(3, AMOUNT) },
});
