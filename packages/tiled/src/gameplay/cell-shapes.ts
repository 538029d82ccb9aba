import { cellArea, type Rectangle, type TileGrid, type Vector } from '@playhead/core';
import type { TiledMap, TileLayer } from '../map/tiled-map';
import { groundOutlines, type TileOutline } from './tile-outlines';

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

function requireClosed(map: TiledMap, { tile, shape, points }: TileOutline): void {
  const [first, last] = [points[0], points[points.length - 1]];
  if (shape.shape !== 'polyline' || (first?.x === last?.x && first?.y === last?.y)) return;
  const name = `tile ${tile.id - tile.tileset.firstId} of tileset "${tile.tileset.name}"`;
  throw new Error(`${map.path}: ${name} has an open line as its shape: draw a polygon instead`);
}

/** The shapes of the tiles in a layer that pass `blocks`, by the cells of the layer's grid. */
export function cellShapes(
  map: TiledMap,
  layer: TileLayer,
  grid: TileGrid,
  blocks: (tile: number) => boolean,
): CellShapes {
  const byCell = new Map<number, Shapes>();
  const filled = new Set<number>();
  let overhang = 0;
  for (const outline of groundOutlines(map, layer)) {
    if (!blocks(outline.tile.id)) continue;
    requireClosed(map, outline);
    const column = outline.column - layer.bounds.column;
    const row = outline.row - layer.bounds.row;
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
