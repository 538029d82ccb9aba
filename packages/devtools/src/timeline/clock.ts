import { TICKS_PER_SECOND } from '@playhead/core';

/** A tick as minutes and seconds, with `digits` decimals. */
export function clockOf(tick: number, digits = 0): string {
  const minutes = Math.floor(tick / TICKS_PER_SECOND / 60);
  const seconds = tick / TICKS_PER_SECOND - minutes * 60;
  return `${minutes}:${seconds < 10 ? '0' : ''}${seconds.toFixed(digits)}`;
}
