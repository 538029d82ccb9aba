import type { Rectangle, Vector } from '../maths/geometry';
import { cellArea, type TileGrid } from '../maths/tiles/tile-grid';
import type { CellOutline } from './playable-map';

type Shapes = readonly (readonly Vector[])[];

/** The shapes that a layer's tiles block with, in the form that the physics package takes. */
export interface CellShapes {
  /** A cell's polygons, from its top left corner; undefined where a tile has none, or fills its cell. */
  readonly shapesOf: (tile: number, column: number, row: number) => Shapes | undefined;
  /** The furthest that any of them reaches beyond its cell. */
  readonly overhang: number;
}

/** In pixels. Turning and projecting leave errors smaller than this. */
const ROUNDING = 1e-6;

function areaOf(points: readonly Vector[]): number {
  const twice = points.reduce((sum, { x, y }, i) => {
    const next = points[(i + 1) % points.length];
    return sum + x * next.y - y * next.x;
  }, 0);
  return Math.abs(twice) / 2;
}

function overhangOf(points: readonly Vector[], { width, height }: Rectangle): number {
  return Math.max(...points.flatMap(({ x, y }) => [0, -x, -y, x - width, y - height]));
}

/** Sorts a layer's outlines by the cells of its grid. */
export function cellShapes(grid: TileGrid, outlines: readonly CellOutline[]): CellShapes {
  const byCell = new Map<number, Shapes>();
  const filled = new Set<number>();
  let overhang = 0;
  for (const outline of outlines) {
    const { column, row } = outline;
    const cell = cellArea(grid, column, row);
    const points = outline.points.map(({ x, y }) => ({ x: x - cell.x, y: y - cell.y }));
    if (areaOf(points) < ROUNDING) continue;
    const index = row * grid.columns + column;
    const beyond = overhangOf(points, cell);
    const fills = beyond < ROUNDING && areaOf(points) > cell.width * cell.height - ROUNDING;
    if (fills) filled.add(index);
    byCell.set(index, [...(byCell.get(index) ?? []), points]);
    overhang = Math.max(overhang, beyond);
  }
  // Whole squares cost less, and join into one collider.
  for (const index of filled) if (byCell.get(index)?.length === 1) byCell.delete(index);
  const shapesOf: CellShapes['shapesOf'] = (tile, column, row) =>
    tile === 0 ? undefined : byCell.get(row * grid.columns + column);
  return { shapesOf, overhang };
}
