import type { Level } from '../sim/cave/level';

/** The six kinds of decoration that each tile set has; the showy ones come up less often. */
const SCATTER = [0, 0, 0, 1, 1, 1, 2, 2, 2, 3, 4, 5, 5, 5];

/** Which decoration stands in a cell, if any, given its `noise` from 0 to 255. They stand on ground only, and block nothing. */
export function decorationAt(
  { solid, width, spawn, exit, features }: Level,
  column: number,
  row: number,
  noise: number,
): number | undefined {
  const index = row * width + column;
  if (solid[index] !== 0 || solid[index + width] !== 1) return undefined;
  if ([spawn, exit].some(({ x, y }) => y === row && Math.abs(x - column) < 4)) return undefined;
  if (features?.springs.some(({ x, y }) => x === column && y === row)) return undefined;
  return noise < 120 ? SCATTER[noise % SCATTER.length] : undefined;
}
