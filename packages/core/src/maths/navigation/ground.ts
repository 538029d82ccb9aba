import type { TileGrid, TileTest } from '../tiles/tile-grid';

/** Where an agent may walk, and what it costs. */
export interface NavigationOptions {
  /** Which tiles can be walked on. By default, the empty ones. */
  readonly isOpen?: TileTest;
  /** Allows diagonal steps, though never past the corner of a closed tile. False by default. */
  readonly diagonal?: boolean;
  /** How many times as long an open tile takes to cross: 1 or more, and 1 by default. */
  readonly cost?: (tile: number) => number;
  /** The agent's width and height in cells, 1 by default. A larger one is in the cell of its top left. */
  readonly size?: number;
}

/** A step to a neighbour. The first four are straight. */
export const STEP_COLUMNS = [1, 0, -1, 0, 1, -1, -1, 1];
export const STEP_ROWS = [0, 1, 0, -1, 1, 1, -1, -1];
export const STRAIGHT_STEPS = 4;

const isEmpty: TileTest = (tile) => tile === 0;

/** A grid as one kind of agent finds it. It reads the tiles as they are at each call. */
export class Ground {
  readonly stepCount: number;
  readonly #isOpen: TileTest;
  readonly #cost: NavigationOptions['cost'];
  readonly #size: number;

  constructor(
    readonly grid: TileGrid,
    { isOpen = isEmpty, diagonal = false, cost, size = 1 }: NavigationOptions,
  ) {
    if (!Number.isInteger(size) || size < 1) {
      throw new Error(`"size" must be a whole number of cells, 1 or more, not ${size}`);
    }
    this.stepCount = diagonal ? STEP_COLUMNS.length : STRAIGHT_STEPS;
    this.#isOpen = isOpen;
    this.#cost = cost;
    this.#size = size;
  }

  /** The cost of the worst tile under an agent in a cell, or Infinity where it doesn't fit. */
  costAt(column: number, row: number): number {
    const { columns, rows, tiles } = this.grid;
    const size = this.#size;
    const isInside = column >= 0 && row >= 0 && column + size <= columns && row + size <= rows;
    if (!isInside) return Infinity;
    if (size === 1) return this.#costOf(tiles[row * columns + column]);
    let worst = 1;
    for (let down = row; down < row + size; down++) {
      for (let across = column; across < column + size; across++) {
        worst = Math.max(worst, this.#costOf(tiles[down * columns + across]));
      }
    }
    return worst;
  }

  #costOf(tile: number): number {
    if (!this.#isOpen(tile)) return Infinity;
    const cost = this.#cost ? this.#cost(tile) : 1;
    if (cost >= 1) return cost;
    throw new Error(`Tile ${tile} costs ${cost}: give the cheapest tile 1, and the rest more`);
  }
}
