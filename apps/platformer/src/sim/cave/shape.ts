import {
  majorityRule,
  type Random,
  stepAutomaton,
  type TileGrid,
  tileAt,
  type WritableTileGrid,
} from '@playhead/core';
import { AIR, createRoomGrid, FREE, fill, GROUND_ROW, ROCK } from './frame';
import { ROOM } from './layout';

/** Whether a block of cells holds nothing but one tile. */
export function isAll(
  grid: TileGrid,
  tile: number,
  left: number,
  top: number,
  width: number,
  height: number,
): boolean {
  for (let row = top; row < top + height; row++) {
    for (let column = left; column < left + width; column++) {
      if (tileAt(grid, column, row) !== tile) return false;
    }
  }
  return true;
}

/** Grows rock from noise inside a frame, by the cellular automaton. */
export function growRock(
  frame: TileGrid,
  fillPercent: number,
  smoothness: number,
  random: Random,
): WritableTileGrid {
  const grid = createRoomGrid();
  for (let index = 0; index < grid.tiles.length; index++) {
    const fixed = frame.tiles[index];
    grid.tiles[index] = fixed === FREE ? Number(random.chance(fillPercent / 100)) : fixed;
  }
  for (let generation = 0; generation < smoothness; generation++) {
    stepAutomaton(grid, (tile, neighbours, column, row) => {
      const fixed = frame.tiles[row * frame.columns + column];
      return fixed === FREE ? majorityRule(tile, neighbours) : fixed;
    });
  }
  return grid;
}

/** Fills cracks that the beagle would barely fit in: all air is left in blocks of 2 by 3. */
export function fillCracks(grid: WritableTileGrid): void {
  const roomy = createRoomGrid();
  fill(roomy, ROCK, 0, 0, ROOM.columns, ROOM.rows);
  for (let row = 0; row < ROOM.rows; row++) {
    for (let column = 0; column < ROOM.columns; column++) {
      if (isAll(grid, AIR, column, row, 2, 3)) fill(roomy, AIR, column, row, 2, 3);
    }
  }
  for (let index = 0; index < grid.tiles.length; index++) grid.tiles[index] = roomy.tiles[index];
}

/** Hangs islands in wide open air, which the automaton wears away, so that there is something to climb. */
export function addIslands(
  grid: WritableTileGrid,
  frame: TileGrid,
  tries: number,
  random: Random,
): void {
  for (let attempt = 0; attempt < tries; attempt++) {
    const width = random.integer(3, 6);
    const left = random.integer(3, ROOM.columns - 3 - width);
    const row = random.integer(ROOM.ceiling + 3, GROUND_ROW - 2);
    const isClear =
      isAll(grid, AIR, left - 1, row - 3, width + 2, 6) &&
      isAll(grid, AIR, left - 2, row - 1, width + 4, 2);
    if (!isClear || !isAll(frame, FREE, left, row, width, 2)) continue;
    fill(grid, ROCK, left, row, width, 1);
    if (width > 3 && isAll(grid, AIR, left, row + 3, width, 2))
      fill(grid, ROCK, left + 1, row + 1, width - 2, 1);
  }
}
