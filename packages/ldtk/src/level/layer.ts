import { createTileGrid, mapReading, shared, type TileGrid, type Vector } from '@playhead/core';
import type { Definitions } from '../file/definitions';
import {
  type LayerDefJson,
  Layer as LayerFormat,
  type TileJson,
  type TilesetJson,
} from '../file/format';

const { check, quote } = mapReading;

/** One layer of a level, checked. */
export interface Layer {
  readonly name: string;
  readonly holdsEntities: boolean;
  readonly definition: LayerDefJson;
  readonly isVisible: boolean;
  readonly opacity: number;
  /** Its top left corner, in pixels. */
  readonly corner: Vector;
  readonly columns: number;
  readonly rows: number;
  readonly cellSize: number;
  /** An IntGrid's values, row by row. */
  readonly values?: Uint32Array;
  readonly tileset?: TilesetJson;
  readonly image?: string;
  /** Back to front. Several may share a cell. */
  readonly tiles: readonly TileJson[];
  /** How far a tile of another size than the cells lies from its cell's corner. */
  readonly tileShift: Vector;
  readonly entities: readonly unknown[];
}

function readValues(csv: readonly unknown[], count: number): Uint32Array {
  if (csv.length !== count) {
    throw new Error(`it holds ${csv.length} cells, but its size needs ${count}`);
  }
  const values = new Uint32Array(count);
  for (let i = 0; i < count; i++) {
    const value = csv[i];
    if (typeof value === 'number') values[i] = value;
    if (values[i] !== value) {
      throw new Error(`intGridCsv.${i} must be a whole number from 0, not ${quote(value)}`);
    }
  }
  return values;
}

export function readLayer(source: unknown, defs: Definitions): Layer {
  const layer = check(LayerFormat, source);
  const { __type: type, __cWid: columns, __cHei: rows, __gridSize: cellSize } = layer;
  if (type !== 'Entities') defs.addCells(columns * rows);
  const definition = defs.layer(layer.layerDefUid);
  const tiles = type === 'Tiles' ? layer.gridTiles : layer.autoLayerTiles;
  const uid = layer.__tilesetDefUid;
  const tileset = typeof uid === 'number' ? defs.tileset(uid) : undefined;
  if (tiles.length > 0 && !tileset) throw new Error('it has tiles, but no tileset');
  const spare = type === 'Tiles' && tileset ? cellSize - tileset.tileGridSize : 0;
  return {
    name: layer.__identifier,
    holdsEntities: type === 'Entities',
    definition,
    isVisible: layer.visible,
    opacity: layer.__opacity,
    corner: { x: layer.__pxTotalOffsetX, y: layer.__pxTotalOffsetY },
    columns,
    rows,
    cellSize,
    values: type === 'IntGrid' ? readValues(layer.intGridCsv, columns * rows) : undefined,
    tileset,
    image: tiles.length > 0 ? defs.imageAt(tileset?.relPath) : undefined,
    tiles,
    tileShift: { x: spare * definition.tilePivotX, y: spare * definition.tilePivotY },
    entities: layer.entityInstances,
  };
}

export function gridOf({ columns, rows, cellSize, corner }: Layer, tiles: Uint32Array): TileGrid {
  return shared(createTileGrid({ columns, rows, tileWidth: cellSize, ...corner, tiles }));
}

/** Takes a tile's own pixels to the level's: flipped within its square, and moved to its place. */
export function placeTile(layer: Layer, { px, f }: TileJson): { at: Vector; flip: Vector } {
  const size = layer.tileset?.tileGridSize ?? 0;
  const x = layer.corner.x + layer.tileShift.x + px[0] + (f & 1 ? size : 0);
  const y = layer.corner.y + layer.tileShift.y + px[1] + (f & 2 ? size : 0);
  return { at: { x, y }, flip: { x: f & 1 ? -1 : 1, y: f & 2 ? -1 : 1 } };
}
