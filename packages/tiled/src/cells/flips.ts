/** How a tile is turned. The diagonal flip swaps x and y, and comes before the other two. */
export interface Flips {
  readonly flipX: boolean;
  readonly flipY: boolean;
  /** On a hexagonal map it means a turn of 60 degrees instead, which comes after the other two. */
  readonly flipDiagonal: boolean;
  /** Present where a hexagon is turned by 120 degrees, or by that much more. */
  readonly turn120?: true;
}

/** The top four bits of a cell are flags; the fourth turns a hexagon. */
export const ID_BITS = 0x0fffffff;

export function flipsOf(cell: number): Flips {
  return {
    flipX: (cell & 0x80000000) !== 0,
    flipY: (cell & 0x40000000) !== 0,
    flipDiagonal: (cell & 0x20000000) !== 0,
    ...((cell & 0x10000000) !== 0 && { turn120: true }),
  };
}
