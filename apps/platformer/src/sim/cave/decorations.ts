import type { Level } from './level';

/** How many kinds of decoration each tile set has. */
export const DECORATIONS = 6;

/** A repeatable number from 0 to 255 for a cell, so that a level needn't store its scenery. */
export function noiseAt(seed: number, column: number, row: number): number {
  const mixed = Math.imul(column + seed, 0x9e3779b1) ^ Math.imul(row, 0x85ebca6b);
  return Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35) >>> 24;
}

/** Which decoration stands in a cell, if any. They stand on ground only, and block nothing. */
export function decorationAt(
  { solid, width, scatter }: Level,
  column: number,
  row: number,
): number | undefined {
  const index = row * width + column;
  if (solid[index] !== 0 || solid[index + width] !== 1) return undefined;
  const noise = noiseAt(scatter, column, row);
  return noise < 120 ? noise % DECORATIONS : undefined;
}
