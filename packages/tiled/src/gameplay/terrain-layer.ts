import { createTileGrid, shared, type TerrainLayer, type TileGrid } from '@playhead/core';
import type { TiledMap, TileLayer } from '../map/tiled-map';
import { griddedLayer } from './gridded-layer';
import { outlinesOnGround, type TileOutline } from './tile-outlines';

const made = new WeakMap<TileLayer, TerrainLayer>();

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

function requireClosed({ tile, shape, points }: TileOutline): void {
  const [first, last] = [points[0], points[points.length - 1]];
  if (shape.shape !== 'polyline' || (first?.x === last?.x && first?.y === last?.y)) return;
  const name = `tile ${tile.id - tile.tileset.firstId} of tileset "${tile.tileset.name}"`;
  throw new Error(`${name} has an open line as its shape: draw a polygon instead`);
}

function createTerrainLayer(map: TiledMap, layer: TileLayer): TerrainLayer {
  return {
    grid: gridOf(map, layer),
    kinds: map.tilesets
      .flatMap(({ tiles }) => [...tiles.values()])
      .map(({ id, class: name, properties }) => ({ id, names: name ? [name] : [], properties })),
    shapes: (blocks) =>
      outlinesOnGround(map, layer)
        .filter(({ tile }) => blocks(tile.id))
        .map((outline) => {
          requireClosed(outline);
          const { column, row, points } = outline;
          return { column: column - layer.bounds.column, row: row - layer.bounds.row, points };
        }),
  };
}

export function terrainLayerOf(map: TiledMap, name: string): TerrainLayer {
  const layer = griddedLayer(map, name);
  const terrain = made.get(layer) ?? createTerrainLayer(map, layer);
  made.set(layer, terrain);
  return terrain;
}
