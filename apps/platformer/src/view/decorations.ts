import { noiseAt } from '@playhead/render';
import type { Level } from '../sim/cave/level';

/** The six kinds of decoration that each tile set has; the showy ones come up less often. */
const SCATTER = [0, 0, 0, 1, 1, 1, 2, 2, 2, 3, 4, 5, 5, 5];

/** A repeatable number from 0 to 255 for a cell, so that a level needn't store its scenery. */
export function byteAt(seed: number, column: number, row: number): number {
  return Math.floor(256 * noiseAt(seed, column, row));
}

/** Which decoration stands in a cell, if any. They stand on ground only, and block nothing. */
export function decorationAt(
  { solid, width, scatter, spawn, exit }: Level,
  column: number,
  row: number,
): number | undefined {
  const index = row * width + column;
  if (solid[index] !== 0 || solid[index + width] !== 1) return undefined;
  if ([spawn, exit].some(({ x, y }) => y === row && Math.abs(x - column) < 4)) return undefined;
  const noise = byteAt(scatter, column, row);
  return noise < 120 ? SCATTER[noise % SCATTER.length] : undefined;
}
