import type { Cell, Vector } from '@playhead/core';
import type { Layout } from './geometry';
import { staggeredCellAt, staggeredCentre } from './stagger';

/** An isometric map is played on square cells, as wide as a tile is high. */
function groundWidth({ orientation, tileWidth, tileHeight }: Layout): number {
  return orientation === 'isometric' ? tileHeight : tileWidth;
}

export function cellCentre(layout: Layout, cell: Cell): Vector {
  if (layout.stagger) return staggeredCentre(layout, layout.stagger, cell);
  return { x: (cell.column + 0.5) * groundWidth(layout), y: (cell.row + 0.5) * layout.tileHeight };
}

export function cellAt(layout: Layout, point: Vector): Cell {
  if (layout.stagger) return staggeredCellAt(layout, layout.stagger, point);
  return {
    column: Math.floor(point.x / groundWidth(layout)),
    row: Math.floor(point.y / layout.tileHeight),
  };
}
