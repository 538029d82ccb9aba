import { type Cell, cos, sin, TAU, type Vector } from '@playhead/core';
import { compose, transform, turnedAt } from '../map/geometry';
import type { TiledMap } from '../map/tiled-map';
import type { TiledShape } from '../object/shape';
import { boxInCell, fitInBox } from '../picture/placement';
import { sizeOfTile, type TiledTile } from '../tileset/tileset';
import { griddedLayer } from './terrain';

/** A shape from Tiled's collision editor, where one cell's tile puts it. */
export interface TileOutline extends Cell {
  readonly tile: TiledTile;
  readonly shape: TiledShape;
  /** Its corners where they are drawn, flipped and turned with the tile. */
  readonly points: readonly Vector[];
}

const ROUND_CORNERS = 16;

function cornersOf({ shape, points, width, height }: TiledShape): readonly Vector[] {
  if (shape === 'polygon' || shape === 'polyline') return points;
  if (shape === 'point') return [{ x: 0, y: 0 }];
  if (shape !== 'ellipse' && shape !== 'capsule') {
    return [
      { x: 0, y: 0 },
      { x: width, y: 0 },
      { x: width, y: height },
      { x: 0, y: height },
    ];
  }
  const radiusX = (shape === 'capsule' ? Math.min(width, height) : width) / 2;
  const radiusY = shape === 'capsule' ? radiusX : height / 2;
  return Array.from({ length: ROUND_CORNERS }, (_, index) => {
    const angle = ((index + 0.5) * TAU) / ROUND_CORNERS;
    const [x, y] = [cos(angle), sin(angle)];
    return {
      x: (x > 0 ? width - radiusX : radiusX) + x * radiusX,
      y: (y > 0 ? height - radiusY : radiusY) + y * radiusY,
    };
  });
}

/** The collision shapes of every tile in the named layer, row by row: slopes, spikes and the like. */
export function tileOutlines(map: TiledMap, layerName: string): TileOutline[] {
  const layer = griddedLayer(map, layerName);
  const { bounds, offset } = layer;
  const outlines: TileOutline[] = [];
  for (let i = 0; i < bounds.columns * bounds.rows; i++) {
    const column = bounds.column + (i % bounds.columns);
    const row = bounds.row + Math.floor(i / bounds.columns);
    const tile = map.tile(layer.tileAt(column, row));
    if (!tile?.shapes.length) continue;
    const size = sizeOfTile(tile);
    const box = boxInCell(map, column, row, tile.tileset, size);
    const inLayer = fitInBox(box, tile.tileset, size, layer.flipsAt(column, row));
    for (const shape of tile.shapes) {
      const matrix = compose(compose(turnedAt(offset, 0), inLayer), turnedAt(shape, shape.angle));
      const points = cornersOf(shape).map((corner) => transform(matrix, corner));
      outlines.push({ column, row, tile, shape, points });
    }
  }
  return outlines;
}
