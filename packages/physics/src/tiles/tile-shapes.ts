import {
  cellArea,
  cellsWithin,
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
  const wider = {
    x: area.x - overhang,
    y: area.y - overhang,
    width: area.width + 2 * overhang,
    height: area.height + 2 * overhang,
  };
  for (const { column, row } of cellsWithin(grid, wider, () => true)) {
    const tile = tileAt(grid, column, row);
    const shapes = shapesOf(tile, column, row);
    if (!shapes?.length) continue;
    const { x, y } = cellArea(grid, column, row);
    shaped.push({
      ...split(shapes),
      corner: { x, y },
      isOneWay: terrain.isOneWay?.(tile) ?? false,
    });
  }
  return shaped;
}
