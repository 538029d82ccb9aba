import { noiseAt } from '@playhead/render';

/** A repeatable number from 0 to 255 for a cell, so that a level needn't store its scenery. */
export function byteAt(seed: number, column: number, row: number): number {
  return Math.floor(256 * noiseAt(seed, column, row));
}
