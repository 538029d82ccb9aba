import { TAU } from '../geometry';
import { cos, exp } from '../portable';

/** Reshapes progress. It gives 0 for 0 and 1 for 1, and may overshoot between them. */
export type Easing = (progress: number) => number;

/** Starts slowly. */
export function easeIn(progress: number): number {
  return progress * progress * progress;
}

/** Ends slowly. */
export function easeOut(progress: number): number {
  return 1 - easeIn(1 - progress);
}

/** Starts and ends slowly. */
export function easeInOut(progress: number): number {
  return progress * progress * (3 - 2 * progress);
}

/** Overshoots by about a tenth, and comes back. */
export function easeOutBack(progress: number): number {
  const left = 1 - progress;
  return 1 - left * left * (1 - 2.7 * progress);
}

/** Shoots past the end, and wobbles to rest like a plucked band. */
export function easeOutElastic(progress: number): number {
  return 1 - (1 - progress) * exp(-4 * progress) * cos(3 * TAU * progress);
}
