import {
  cellAt,
  clamp,
  lerp,
  type Rectangle,
  type TileGrid,
  type TileTest,
  tileAt,
  type Vector,
} from '@playhead/core';

/** What casts shadows in this frame. */
export interface Walls {
  readonly grid: TileGrid;
  readonly isOpaque: TileTest;
  /** In tiles. */
  readonly depth: number;
}

/**
 * How far a ray goes, up to `reach`. A light's own tile never stops it. It ends part of the way through
 * the first wall, or the rays that are averaged, `spread` radians to each side, would shade the floor
 * before a wall that they meet aslant. It stops short enough that they light nothing behind the wall.
 */
export function castRay(
  { grid, isOpaque }: Walls,
  from: Vector,
  angle: number,
  reach: number,
  spread: number,
): number {
  const { tileWidth, tileHeight } = grid;
  const [dx, dy] = [Math.cos(angle), Math.sin(angle)];
  let { column, row } = cellAt(grid, from);
  // The lengths of ray from one edge between columns to the next, and to the first. Rows likewise.
  const [perColumn, perRow] = [tileWidth / Math.abs(dx), tileHeight / Math.abs(dy)];
  let toColumn = Math.abs((grid.x + (dx < 0 ? column : column + 1) * tileWidth - from.x) / dx);
  let toRow = Math.abs((grid.y + (dy < 0 ? row : row + 1) * tileHeight - from.y) / dy);
  let entry: number | undefined;
  let end = reach;
  for (;;) {
    const length = Math.min(toColumn, toRow);
    if (!(length < end)) break;
    const crossesColumn = toColumn < toRow;
    if (crossesColumn) {
      column += Math.sign(dx);
      toColumn += perColumn;
    } else {
      row += Math.sign(dy);
      toRow += perRow;
    }
    if (!isOpaque(tileAt(grid, column, row))) {
      if (entry !== undefined) end = length;
    } else if (entry === undefined) {
      entry = length;
      end = Math.min(reach, length + (crossesColumn ? perColumn : perRow));
    }
  }
  if (entry === undefined) return reach;
  return lerp(entry, end, clamp(1 - (spread * end) / Math.min(tileWidth, tileHeight), 0, 0.5));
}

/** Changes whenever a wall comes or goes within an area. */
export function fingerprintWalls({ grid, isOpaque }: Walls, area: Rectangle): number {
  const first = cellAt(grid, area);
  const last = cellAt(grid, { x: area.x + area.width, y: area.y + area.height });
  const [right, bottom] = [Math.min(last.column, grid.columns), Math.min(last.row, grid.rows)];
  let sum = 1;
  for (let row = Math.max(first.row, -1); row <= bottom; row++) {
    for (let column = Math.max(first.column, -1); column <= right; column++) {
      sum = Math.imul(sum ^ (isOpaque(tileAt(grid, column, row)) ? 1 : 2), 0x9e3779b1);
      sum ^= sum >>> 15;
    }
  }
  return sum;
}
