import { type Cell, cos, sin, TAU, type Vector } from '@playhead/core';
import { compose, type Matrix, project, transform, turnedAt, unproject } from '../map/geometry';
import type { TiledMap, TileLayer } from '../map/tiled-map';
import type { TiledShape } from '../object/shape';
import { boxInCell, fitInBox } from '../picture/placement';
import { sizeOfTile, type TiledTile } from '../tileset/tileset';
import { griddedLayer } from './gridded-layer';

/** A shape from Tiled's collision editor, where one cell's tile puts it. */
export interface TileOutline extends Cell {
  readonly tile: TiledTile;
  readonly shape: TiledShape;
  /** Its corners, flipped and turned with the tile. */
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

/** Takes a shape's corners to its tile's pixels. A tileset may have them drawn on an isometric grid. */
function inTile(tile: TiledTile, shape: TiledShape): Matrix {
  const grid = tile.tileset.isometricGrid;
  if (!grid) return turnedAt(shape, shape.angle);
  const { width: tileWidth, height: tileHeight } = grid;
  const { x, y } = project(
    { orientation: 'isometric', width: 1, height: 1, tileWidth, tileHeight },
    shape,
  );
  const place = { x, y: y + sizeOfTile(tile).height - tileHeight };
  const across = tileWidth / tileHeight / 2;
  return compose(turnedAt(place, shape.angle), [across, 0.5, -across, 0.5, 0, 0]);
}

function drawnOutlines(map: TiledMap, layer: TileLayer, offset: Vector): TileOutline[] {
  const { bounds } = layer;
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
      const matrix = compose(compose(turnedAt(offset, 0), inLayer), inTile(tile, shape));
      const points = cornersOf(shape).map((corner) => transform(matrix, corner));
      outlines.push({ column, row, tile, shape, points });
    }
  }
  return outlines;
}

/** A layer's outlines where the game is played, which on an isometric map isn't where they are drawn. */
export function outlinesOnGround(map: TiledMap, layer: TileLayer): TileOutline[] {
  if (map.orientation !== 'isometric') return drawnOutlines(map, layer, layer.offset);
  // There a layer's offset raises its picture, and leaves its cells where they are.
  return drawnOutlines(map, layer, { x: 0, y: 0 }).map((outline) => ({
    ...outline,
    points: outline.points.map((point) => unproject(map, point)),
  }));
}

export function outlinesOf(map: TiledMap, layerName: string): TileOutline[] {
  const layer = griddedLayer(map, layerName);
  return drawnOutlines(map, layer, layer.offset);
}

/**
 * As `tileOutlines`, but with `points` where the game is played. On an isometric map that is on its
 * square cells, so these are the ones to make bodies of. On an orthogonal map the two are the same.
 */
export function groundOutlines(map: TiledMap, layerName: string): TileOutline[] {
  return outlinesOnGround(map, griddedLayer(map, layerName));
}
