/** How a tile is turned. The diagonal flip swaps x and y, and comes before the other two. */
export interface Flips {
  readonly horizontal: boolean;
  readonly vertical: boolean;
  readonly diagonal: boolean;
}

/** The top four bits of a cell are flags; the fourth turns a hexagon. */
export const ID_BITS = 0x0fffffff;

export function flipsOf(cell: number): Flips {
  return {
    horizontal: (cell & 0x80000000) !== 0,
    vertical: (cell & 0x40000000) !== 0,
    diagonal: (cell & 0x20000000) !== 0,
  };
}
