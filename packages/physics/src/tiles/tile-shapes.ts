import {
  cellArea,
  cellAt,
  type FilledComponent,
  type Rectangle,
  tileAt,
  type Vector,
} from '@playhead/core';
import type { Polygon } from '../shape/polygon';
import { compoundShape } from '../shape/shapes';
import type { Terrain, TileShapes } from './terrain';

interface SplitShapes {
  /** As a body takes them. */
  readonly shape: FilledComponent;
  /** Each is convex. */
  readonly pieces: readonly Polygon[];
}

/** A cell that has shapes of its own, measured from its top left `corner`. */
export interface ShapedCell extends SplitShapes {
  readonly corner: Vector;
  readonly isOneWay: boolean;
}

// Derived from the key alone.
const splits = new WeakMap<TileShapes, SplitShapes>();

function split(shapes: TileShapes): SplitShapes {
  let known = splits.get(shapes);
  if (!known) {
    const shape = compoundShape(shapes.map((points) => ({ points })));
    known = { shape, pieces: JSON.parse(String(shape.values.pieces)) };
    splits.set(shapes, known);
  }
  return known;
}

/** The cells whose shapes may lie in an area, row by row. */
export function shapedCellsWithin(terrain: Terrain, area: Rectangle): ShapedCell[] {
  const { grid, shapesOf, overhang = 0 } = terrain;
  const shaped: ShapedCell[] = [];
  if (!shapesOf) return shaped;
  const left = area.x - overhang;
  const top = area.y - overhang;
  const first = cellAt(grid, { x: left, y: top });
  const endColumn = (left + (area.width + 2 * overhang) - grid.x) / grid.tileWidth;
  const endRow = (top + (area.height + 2 * overhang) - grid.y) / grid.tileHeight;
  if (!Number.isFinite(endColumn + endRow)) throw new Error('An area must be finite');
  // Each character asks many times in a tick, so this makes nothing for a cell with no shapes.
  for (let row = first.row; row < endRow; row++) {
    for (let column = first.column; column < endColumn; column++) {
      const tile = tileAt(grid, column, row);
      const shapes = shapesOf(tile, column, row);
      if (!shapes?.length) continue;
      const { shape, pieces } = split(shapes);
      const corner = cellArea(grid, column, row);
      shaped.push({
        shape,
        pieces,
        corner: { x: corner.x, y: corner.y },
        isOneWay: terrain.isOneWay?.(tile) ?? false,
      });
    }
  }
  return shaped;
}
