import type { Rectangle } from '@playhead/core';
import { defineTiledMap, type TiledTerrain, terrainOf } from '@playhead/tiled';
import mapText from '../../assets/level.tmx?raw';
import tilesText from '../../assets/tiles.tsx?raw';

/** Open `assets/level.tmx` in Tiled to change it. */
export const level = defineTiledMap('level.tmx', { 'level.tmx': mapText, 'tiles.tsx': tilesText });

export function terrain(): TiledTerrain {
  return terrainOf(level(), 'Ground');
}

export function levelArea(): Rectangle {
  const { width, height, tileWidth, tileHeight } = level();
  return { x: 0, y: 0, width: width * tileWidth, height: height * tileHeight };
}
