import type { Rectangle } from '../geometry';
import { type Cell, cellAt, type TileGrid, type TileTest, tileAt } from './tile-grid';

/** The cells that overlap an area and whose tile passes `test` (by default: isn't empty), row by row. */
export function cellsWithin(grid: TileGrid, area: Rectangle, test: TileTest = Boolean): Cell[] {
  const first = cellAt(grid, area);
  const endColumn = (area.x + area.width - grid.x) / grid.tileWidth;
  const endRow = (area.y + area.height - grid.y) / grid.tileHeight;
  if (!Number.isFinite(endColumn + endRow)) throw new Error('An area must be finite');
  const cells: Cell[] = [];
  for (let row = first.row; row < endRow; row++) {
    for (let column = first.column; column < endColumn; column++) {
      if (test(tileAt(grid, column, row))) cells.push({ column, row });
    }
  }
  return cells;
}
