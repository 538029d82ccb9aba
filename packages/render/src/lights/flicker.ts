import { lerp } from '@playhead/core';
import { noiseAt } from '../painting/noise';

function wander(seed: number, time: number): number {
  const whole = Math.floor(time);
  const part = time - whole;
  return lerp(
    noiseAt(seed, whole, seed),
    noiseAt(seed, whole + 1, seed),
    part * part * (3 - 2 * part),
  );
}

/** The share of its brightness that a flame has at a time. At an `amount` of 1 it dips as far as a half. */
export function flickerAt(seed: number, seconds: number, amount: number): number {
  return 1 - amount * (0.3 * wander(seed, 4 * seconds) + 0.2 * wander(seed + 1, 11 * seconds));
}
