import { TICKS_PER_SECOND } from '@playhead/core';

/** Seconds in a tick. */
export const DT = 1 / TICKS_PER_SECOND;

/** What is left of a time after one tick. */
export function countDown(seconds: number): number {
  return seconds > DT * 1.001 ? seconds - DT : 0;
}
