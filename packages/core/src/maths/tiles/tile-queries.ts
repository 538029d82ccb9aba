import { hypot, type Rectangle, type Vector } from '../geometry';
import { type Cell, cellAt, type TileGrid, type TileTest, tileAt } from './tile-grid';

/** Where a ray met a tile. */
export interface TileHit extends Cell {
  readonly point: Vector;
  /** Out of the face that was hit; zero if the ray began inside the tile. */
  readonly normal: Vector;
  readonly distance: number;
}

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

/** The first tile that passes `test` (by default: isn't empty) on the line between two points. */
export function castTileRay(
  grid: TileGrid,
  from: Vector,
  to: Vector,
  test: TileTest = Boolean,
): TileHit | undefined {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  if (!Number.isFinite(dx + dy)) throw new Error('A ray must be finite');
  let { column, row } = cellAt(grid, from);
  let normal = { x: 0, y: 0 };
  let along = 0;
  while (!test(tileAt(grid, column, row))) {
    const toColumn = dx ? (grid.x + (column + +(dx > 0)) * grid.tileWidth - from.x) / dx : 2;
    const toRow = dy ? (grid.y + (row + +(dy > 0)) * grid.tileHeight - from.y) / dy : 2;
    along = Math.abs(Math.min(toColumn, toRow));
    if (along > 1) return undefined;
    normal = toColumn < toRow ? { x: -Math.sign(dx), y: 0 } : { x: 0, y: -Math.sign(dy) };
    column -= normal.x;
    row -= normal.y;
  }
  const point = { x: from.x + dx * along, y: from.y + dy * along };
  return { column, row, point, normal, distance: hypot(dx, dy) * along };
}
