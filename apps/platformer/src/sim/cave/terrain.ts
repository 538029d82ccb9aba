import type { TileGrid } from '@playhead/core';
import type { Terrain, TileShapes } from '@playhead/physics';
import { TILE } from '../tuning';
import { ROCK } from './frame';

/** The tiles that stand in a cell of air, on rock. A slope is named for the side that it rises to. */
export const SLOPE_RIGHT = 3;
export const SLOPE_LEFT = 4;
export const SPIKES = 5;
export const VENT = 6;

const BASE = [
  { x: TILE, y: TILE },
  { x: 0, y: TILE },
];
const SLOPES = new Map([
  [SLOPE_RIGHT, [[{ x: TILE, y: 0 }, ...BASE]]],
  [SLOPE_LEFT, [[{ x: 0, y: 0 }, ...BASE]]],
]);

export function isSlope(tile: number): boolean {
  return tile === SLOPE_RIGHT || tile === SLOPE_LEFT;
}

export function isHazard(tile: number): boolean {
  return tile === SPIKES || tile === VENT;
}

export function isRock(tile: number): boolean {
  return tile === ROCK;
}

export function isGround(tile: number): boolean {
  return isRock(tile) || isSlope(tile);
}

function shapesOf(tile: number): TileShapes | undefined {
  return isSlope(tile) ? SLOPES.get(tile) : undefined;
}

/** A grid as something to stand on. Hazards block nothing. */
export function terrainOn(grid: TileGrid): Terrain {
  return { grid, isSolid: isGround, shapesOf };
}
