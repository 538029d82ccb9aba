import type { Entity } from '@playhead/core';
import type { Places } from '../interpolation/history';
import type { Stage } from '../stage/stage';

/** Rounds so that two ways of working out the same half pixel come to the same whole one. */
export function nearestPixel(pixels: number): number {
  return Math.round(pixels + 1e-6);
}

/** Device pixels to a world unit, or 0 where nothing is to be snapped to them. */
function gridOf({ pixelArt, pixelScale, camera }: Stage): number {
  return pixelArt ? pixelScale * camera.zoom : 0;
}

/** In a pixel-art scene, the nearest coordinate of the world that lies on a device pixel. */
export function snapped(stage: Stage, worldUnits: number): number {
  const scale = gridOf(stage);
  return scale > 0 ? nearestPixel(worldUnits * scale) / scale : worldUnits;
}

/** The same for what `placesOf` has just given, in place. */
export function snapPlaces(stage: Stage, places: Places, entities: readonly Entity[]): void {
  const scale = gridOf(stage);
  if (!(scale > 0)) return;
  for (const column of [places.x, places.y] as Float64Array[]) {
    for (let i = 0; i < entities.length; i++) {
      column[entities[i]] = nearestPixel(column[entities[i]] * scale) / scale;
    }
  }
}
