// This has no world to ask for its engine, and replays hold its every result, so it never changes.

import { hypot, type Vector } from '../geometry';
import type { TileHit } from './grid-ray';
import { cellAt, type TileGrid, type TileTest, tileAt } from './tile-grid';

/**
 * The first tile that passes `test` (by default: isn't empty) on the line between two points.
 *
 * @deprecated Use `castGridRay`. This one hits a tile's top or left face as it leaves it, and may pass
 * a corner one way but not the other. It stays for games whose replays were recorded with it.
 */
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
