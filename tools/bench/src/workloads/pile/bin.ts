import { createRandom } from '@playhead/core';
import { type Proof, sumOf } from '../trial';

export const SUBSTEPS = 4;
/** Units per second squared. */
export const GRAVITY = 1000;
export const FRICTION = 0.5;
/** For the engines that are tuned for metres. */
export const UNITS_PER_METRE = 30;

/** Placed by its centre. */
export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export interface Bin {
  readonly walls: readonly Box[];
  readonly boxes: readonly Box[];
  /** All the boxes are in the bin, and have settled to the same height. */
  proofOf(centres: readonly { x: number; y: number }[]): Proof;
  proofInMetres(centres: readonly { x: number; y: number }[]): Proof;
}

const BOX = 20;
const PITCH = 23;
const WALL = 200;

/** Boxes laid like bricks, a little apart, above a floor at y = 0. */
export function createBin(n: number): Bin {
  const random = createRandom(1);
  const columns = Math.ceil(Math.sqrt(3 * n));
  const width = PITCH * (columns + 0.5);
  const height = PITCH * columns;
  const boxes = Array.from({ length: n }, (_, i) => {
    const row = Math.floor(i / columns);
    const x = PITCH * ((i % columns) + 0.5 + (row % 2) / 2) + random.range(-1, 1);
    return { x, y: -(BOX + 1) * (row + 0.5), width: BOX, height: BOX };
  });
  const proofOf: Bin['proofOf'] = (centres) => ({
    boxes: sumOf(centres, ({ x, y }) => Number(x > 0 && x < width && y < 0)),
    height: sumOf(centres, ({ y }) => -y) / n,
  });
  return {
    boxes,
    walls: [
      { x: width / 2, y: WALL / 2, width: width + 2 * WALL, height: WALL },
      { x: -WALL / 2, y: -height / 2, width: WALL, height },
      { x: width + WALL / 2, y: -height / 2, width: WALL, height },
    ],
    proofOf,
    proofInMetres: (centres) =>
      proofOf(centres.map(({ x, y }) => ({ x: x * UNITS_PER_METRE, y: y * UNITS_PER_METRE }))),
  };
}
