import type { Cell, TileGrid, TileTest } from './tile-grid';

/**
 * Spreads up, down, left and right from `start` through the tiles that `isOpen` accepts (by default,
 * the empty ones). Gives the steps to each cell, row by row, and -1 where it doesn't reach.
 */
export function floodFill(
  { columns, rows, tiles }: TileGrid,
  start: Cell,
  isOpen: TileTest = (tile) => !tile,
): Int32Array {
  const steps = new Int32Array(tiles.length).fill(-1);
  const queue: number[] = [];
  function visit(column: number, row: number, count: number): void {
    const index = row * columns + column;
    if (column < 0 || row < 0 || column >= columns || row >= rows) return;
    if (steps[index] >= 0 || !isOpen(tiles[index])) return;
    steps[index] = count;
    queue.push(index);
  }
  visit(start.column, start.row, 0);
  for (const index of queue) {
    const column = index % columns;
    const row = (index - column) / columns;
    for (let side = -1; side <= 1; side += 2) {
      visit(column + side, row, steps[index] + 1);
      visit(column, row + side, steps[index] + 1);
    }
  }
  return steps;
}
