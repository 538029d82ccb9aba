import {
  cellArea,
  type ReadonlyWorld,
  type Rectangle,
  type TileGrid,
  type TileTest,
  tileAt,
  type Vector,
} from '@playhead/core';

/** The polygons that make up a tile, in world units from its cell's top left corner. */
export type TileShapes = readonly (readonly Vector[])[];

/** A tile grid as something to collide with. */
export interface Terrain {
  readonly grid: TileGrid;
  /** Which tiles block from every side. By default, all but empty ones, one-way ones and ladders. */
  readonly isSolid?: TileTest;
  /** Which tiles block only what comes down on them. By default, none. */
  readonly isOneWay?: TileTest;
  /** Which tiles a character can climb. The top of a ladder is a one-way platform. */
  readonly isLadder?: TileTest;
  /**
   * The shapes that block in place of a cell's whole square: a slope, say. Give the same
   * array each time, so that it is prepared only once.
   */
  readonly shapesOf?: (tile: number, column: number, row: number) => TileShapes | undefined;
  /** The furthest that any of those shapes reaches beyond its cell; 0 by default. */
  readonly overhang?: number;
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

export function isShapedAt({ grid, shapesOf }: Terrain, column: number, row: number): boolean {
  return shapesOf?.(tileAt(grid, column, row), column, row) !== undefined;
}

export function isLadderAt({ grid, isLadder }: Terrain, column: number, row: number): boolean {
  return isLadder?.(tileAt(grid, column, row)) ?? false;
}

/** Whether the whole top of a cell is a one-way platform, as a ladder's top is. */
export function isOneWayAt(terrain: Terrain, column: number, row: number): boolean {
  if (terrain.isOneWay?.(tileAt(terrain.grid, column, row)))
    return !isShapedAt(terrain, column, row);
  return isLadderAt(terrain, column, row) && !isLadderAt(terrain, column, row - 1);
}

/** Whether the whole of a cell is solid. */
export function isSolidAt(terrain: Terrain, column: number, row: number): boolean {
  const tile = tileAt(terrain.grid, column, row);
  const isSolid =
    terrain.isSolid?.(tile) ??
    (tile !== 0 && !terrain.isOneWay?.(tile) && !terrain.isLadder?.(tile));
  return isSolid && !isShapedAt(terrain, column, row);
}

/** The whole, solid tiles that a box lies in by more than a rounding error. */
export function solidTilesOver(terrain: Terrain, { x, y, width, height }: Box): Rectangle[] {
  const { grid } = terrain;
  const left = (x - width / 2 - grid.x) / grid.tileWidth + SKIN;
  const right = (x + width / 2 - grid.x) / grid.tileWidth - SKIN;
  const top = (y - height / 2 - grid.y) / grid.tileHeight + SKIN;
  const bottom = (y + height / 2 - grid.y) / grid.tileHeight - SKIN;
  const tiles: Rectangle[] = [];
  for (let row = Math.floor(top); row < bottom; row++) {
    for (let column = Math.floor(left); column < right; column++) {
      if (isSolidAt(terrain, column, row)) tiles.push(cellArea(grid, column, row));
    }
  }
  return tiles;
}

/** How much of `distance` a box can move along an axis before a whole tile stops it. */
export function sweepTiles(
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
  const front =
    ((isAcross ? box.x - grid.x : box.y - grid.y) +
      (step * (isAcross ? box.width : box.height)) / 2) /
    size;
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
