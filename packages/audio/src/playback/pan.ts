import { clamp } from '@playhead/core';

/** A sound wholly in one ear is tiring on headphones. */
const WIDEST = 0.6;

/** The `pan` of a sound made at `x`, in a field that runs from `left` to `right`. */
export function panAt(x: number, left: number, right: number): number {
  return WIDEST * clamp((2 * (x - left)) / (right - left) - 1, -1, 1);
}
