import { createTileGrid, shared, type TileGrid, type TileTest } from '@playhead/core';
import { checkCellCount } from '../cells/cell-store';
import { at, quote } from '../document/place';
import type { TiledMap, TileLayer } from '../map/tiled-map';

/** A tile layer as something to collide with, in the form that the physics package takes. */
export interface TiledTerrain {
  /** The layer's global tile ids. On an isometric map its cells are squares, a tile's height wide. */
  readonly grid: TileGrid;
  /** Every tile is solid, unless it is one-way or its property `solid` is false. */
  readonly isSolid: TileTest;
  /** Whether the tile's property `oneWay` is true. */
  readonly isOneWay: TileTest;
}

// Derived from the layer alone, so that physics may ask on every tick.
const terrains = new WeakMap<TileLayer, TiledTerrain>();

/** A tile layer of an orthogonal or isometric map, whose cells are all of one shape. */
export function griddedLayer(map: TiledMap, name: string): TileLayer {
  if (map.orientation !== 'orthogonal' && map.orientation !== 'isometric') {
    throw new Error(
      `${map.path}: the cells of a ${quote(map.orientation)} map form no square grid`,
    );
  }
  const layer = map.tileLayers.find((each) => each.name === name);
  if (!layer) {
    const names = map.tileLayers.map((each) => quote(each.name)).join(', ') || 'none';
    throw new Error(`${map.path}: there is no tile layer ${quote(name)}; it has ${names}`);
  }
  const { columns, rows } = layer.bounds;
  at(map.path, () =>
    at(`layer ${quote(name)}, with its gaps`, () => checkCellCount(columns * rows)),
  );
  return layer;
}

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

/** The named tile layer as a grid, and which of its tiles block. It is made once, and never changes. */
export function terrainOf(map: TiledMap, layerName: string): TiledTerrain {
  const layer = griddedLayer(map, layerName);
  const known = terrains.get(layer);
  if (known) return known;
  const oneWay = new Set<number>();
  const open = new Set([0]);
  for (const { id, properties } of map.tilesets.flatMap(({ tiles }) => [...tiles.values()])) {
    if (properties.oneWay === true) oneWay.add(id);
    if (properties.oneWay === true || properties.solid === false) open.add(id);
  }
  const terrain: TiledTerrain = {
    grid: gridOf(map, layer),
    isSolid: (tile) => !open.has(tile),
    isOneWay: (tile) => oneWay.has(tile),
  };
  terrains.set(layer, terrain);
  return terrain;
}
