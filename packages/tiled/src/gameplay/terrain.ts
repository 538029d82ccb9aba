import { createTileGrid, shared, type TileGrid, type TileTest } from '@playhead/core';
import type { TiledMap, TileLayer } from '../map/tiled-map';
import { type CellShapes, cellShapes } from './cell-shapes';
import { griddedLayer } from './gridded-layer';

/** A tile layer as something to collide with, in the form that the physics package takes. */
export interface TiledTerrain extends Partial<CellShapes> {
  /** The layer's global tile ids. On an isometric map its cells are squares, a tile's height wide. */
  readonly grid: TileGrid;
  /** Every tile is solid, unless it is one-way, a ladder, or its property `solid` is false. */
  readonly isSolid: TileTest;
  /** Whether the tile's property `oneWay` is true. */
  readonly isOneWay: TileTest;
  /** Whether the tile's property `ladder` is true, if `ladders` was asked for. */
  readonly isLadder?: TileTest;
}

/** What {@link terrainOf} reads from the tiles, beyond which of them block. */
export interface TiledTerrainOptions {
  /** A tile with shapes from Tiled's collision editor blocks with those, not with its whole square. */
  readonly shapes?: boolean;
  /** A tile whose property `ladder` is true can be climbed, and isn't solid. */
  readonly ladders?: boolean;
}

// Derived from the layer and the options alone, so that physics may ask on every tick.
const terrains = new WeakMap<TileLayer, TiledTerrain[]>();

function gridOf(map: TiledMap, layer: TileLayer): TileGrid {
  const { column, row, columns, rows } = layer.bounds;
  const { tileHeight } = map;
  const isIsometric = map.orientation === 'isometric';
  const tileWidth = isIsometric ? tileHeight : map.tileWidth;
  const offset = isIsometric ? { x: 0, y: 0 } : layer.offset;
  const x = column * tileWidth + offset.x;
  const y = row * tileHeight + offset.y;
  const grid = createTileGrid({ columns, rows, tileWidth, tileHeight, x, y });
  for (let i = 0; i < columns * rows; i++) {
    grid.tiles[i] = layer.tileAt(column + (i % columns), row + Math.floor(i / columns));
  }
  return shared(grid);
}

function tilesWith(map: TiledMap, property: string, value: boolean): number[] {
  return map.tilesets
    .flatMap(({ tiles }) => [...tiles.values()])
    .filter(({ properties }) => properties[property] === value)
    .map(({ id }) => id);
}

function createTerrain(
  map: TiledMap,
  layer: TileLayer,
  options: TiledTerrainOptions,
): TiledTerrain {
  const grid = gridOf(map, layer);
  const oneWay = new Set(tilesWith(map, 'oneWay', true));
  const ladders = new Set(options.ladders ? tilesWith(map, 'ladder', true) : []);
  const open = new Set([0, ...tilesWith(map, 'solid', false), ...oneWay, ...ladders]);
  return {
    grid,
    isSolid: (tile) => !open.has(tile),
    isOneWay: (tile) => oneWay.has(tile),
    ...(options.ladders && { isLadder: (tile: number) => ladders.has(tile) }),
    ...(options.shapes &&
      cellShapes(map, layer, grid, (tile) => oneWay.has(tile) || !open.has(tile))),
  };
}

/** The named tile layer as a grid, and which of its tiles block. It is made once, and never changes. */
export function terrainOf(
  map: TiledMap,
  layerName: string,
  options: TiledTerrainOptions = {},
): TiledTerrain {
  const layer = griddedLayer(map, layerName);
  const known = terrains.get(layer) ?? [];
  terrains.set(layer, known);
  const variant = (options.shapes ? 1 : 0) + (options.ladders ? 2 : 0);
  known[variant] ??= createTerrain(map, layer, options);
  return known[variant];
}
