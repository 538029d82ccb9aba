import type { MapTerrain } from '@playhead/core';

/** What `terrainOf` gives. Its grid holds global tile ids. */
export interface TiledTerrain extends MapTerrain {}
