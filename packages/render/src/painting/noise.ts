/** A number in `[0, 1)` that is always the same for one seed and cell, so scenery needn't be stored. */
export function noiseAt(seed: number, column: number, row = 0): number {
  const mixed = Math.imul(column + seed, 0x9e3779b1) ^ Math.imul(row, 0x85ebca6b);
  return (Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35) >>> 0) / 2 ** 32;
}
