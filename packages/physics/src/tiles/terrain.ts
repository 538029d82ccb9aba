import { type ReadonlyWorld, type TileGrid, type TileTest, tileAt } from '@playhead/core';

/** A tile grid as something to collide with. */
export interface Terrain {
  readonly grid: TileGrid;
  /** Which tiles block from every side. By default, all that are neither empty nor one-way. */
  readonly isSolid?: TileTest;
  /** Which tiles block only what comes down on them. By default, none. */
  readonly isOneWay?: TileTest;
}

/** Gives the terrain as it is now. It is asked on every tick, so levels and tiles may change. */
export type TerrainSource = (world: ReadonlyWorld) => Terrain | undefined;

/** An upright box; `x` and `y` are its centre. */
export interface Box {
  x: number;
  y: number;
  readonly width: number;
  readonly height: number;
}

/** In tiles. A box that rests against a tile may overlap it by a rounding error. */
const SKIN = 1e-7;

export function isOneWayAt({ grid, isOneWay }: Terrain, column: number, row: number): boolean {
  return isOneWay?.(tileAt(grid, column, row)) ?? false;
}

export function isSolidAt(terrain: Terrain, column: number, row: number): boolean {
  const tile = tileAt(terrain.grid, column, row);
  return terrain.isSolid?.(tile) ?? (tile !== 0 && !terrain.isOneWay?.(tile));
}

/** How much of `distance` a box can move along an axis before a tile stops it. */
export function sweep(
  terrain: Terrain | undefined,
  box: Box,
  axis: 'x' | 'y',
  distance: number,
  isDropping = false,
): number {
  if (!terrain || distance === 0) return distance;
  const { grid } = terrain;
  const isAcross = axis === 'x';
  const step = Math.sign(distance);
  const size = isAcross ? grid.tileWidth : grid.tileHeight;
  const front = (box[axis] - grid[axis] + (step * (isAcross ? box.width : box.height)) / 2) / size;
  const middle = isAcross ? (box.y - grid.y) / grid.tileHeight : (box.x - grid.x) / grid.tileWidth;
  const half = (isAcross ? box.height / grid.tileHeight : box.width / grid.tileWidth) / 2;
  const mayLand = !isAcross && step > 0 && !isDropping;
  let edge = step > 0 ? Math.ceil(front - SKIN) : Math.floor(front + SKIN);
  for (; (edge - front) * step * size < distance * step; edge += step) {
    const line = step > 0 ? edge : edge - 1;
    for (let side = Math.floor(middle - half + SKIN); side < middle + half - SKIN; side++) {
      const isBlocked = isAcross
        ? isSolidAt(terrain, line, side)
        : isSolidAt(terrain, side, line) || (mayLand && isOneWayAt(terrain, side, line));
      if (isBlocked) return (edge - front) * size;
    }
  }
  return distance;
}
