import { mapReading } from '@playhead/core';
import { readMap } from './read-map';
import type { TiledMap } from './tiled-map';

/**
 * Reads a TMX or TMJ map. `readText` is also asked for its tilesets and templates, by their paths
 * resolved against the map's. A failure names the file and the cause.
 */
export async function loadTiledMap(
  path: string,
  readText: (path: string) => Promise<string> | string,
): Promise<TiledMap> {
  return mapReading.load(path, readText, readMap);
}

/**
 * A map whose files are already at hand, as text by path. The function that comes back reads it at
 * its first call: so a fault surfaces while the game runs, and is shown, instead of at import.
 */
export function defineTiledMap(
  path: string,
  files: Readonly<Record<string, string>>,
): () => TiledMap {
  return mapReading.define(path, files, readMap);
}
