import type { MapSpawner, MapTerrain } from '@playhead/core';
import type { TiledObject } from '../object/object';

/** What `terrainOf` gives. Its grid holds global tile ids. */
export interface TiledTerrain extends MapTerrain {}

/** What a Tiled object of some class becomes: a prefab, or a prefab with parts read from the object. */
export type ObjectSpawner = MapSpawner<TiledObject>;
