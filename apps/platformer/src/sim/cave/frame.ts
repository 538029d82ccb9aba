import {
  clamp,
  createTileGrid,
  setTile,
  type TileGrid,
  type Vector,
  type WritableTileGrid,
} from '@playhead/core';
import { type Doorway, ROOM, type RoomPlan } from './layout';
import type { Limits } from './reach';

export const AIR = 0;
export const ROCK = 1;
/** In a frame: a cell that the automaton decides. */
export const FREE = 2;

/** The row in which feet are, on a room's lowest floor. */
export const GROUND_ROW = ROOM.rows - ROOM.floor - 1;
/** The middle of the flat ground that the spawn or the door stands on. */
export const PAD_COLUMN = ROOM.columns / 2;

/** The row in which feet are on that ground. */
export function padRow({ rise }: Limits): number {
  return GROUND_ROW - Math.min(2, rise);
}

/** Where one stands on a finished room's pad. The room may have been made under another tuning. */
export function padOf(tiles: ArrayLike<number>): Vector {
  let y = GROUND_ROW;
  while (tiles[y * ROOM.columns + PAD_COLUMN] === ROCK) y--;
  return { x: PAD_COLUMN, y };
}

/** An empty room, or a copy of one. */
export function createRoomGrid(original?: TileGrid): WritableTileGrid {
  const { columns, rows } = ROOM;
  const tiles = original ? Uint8Array.from(original.tiles) : new Uint8Array(columns * rows);
  return createTileGrid({ columns, rows, outside: ROCK, tiles });
}

export function fill(
  grid: WritableTileGrid,
  tile: number,
  left: number,
  top: number,
  width: number,
  height: number,
): void {
  for (let row = top; row < top + height; row++) {
    for (let column = left; column < left + width; column++) setTile(grid, column, row, tile);
  }
}

/** Stairs lead up to a doorway, so that even a room with no other rock can be crossed. */
function openDoorway(
  frame: WritableTileGrid,
  { sill, height }: Doorway,
  side: number,
  { rise }: Limits,
): void {
  const columnAt = (depth: number): number => (side < 0 ? depth : ROOM.columns - 1 - depth);
  for (let depth = 0; depth < 3; depth++) {
    fill(frame, AIR, columnAt(depth), GROUND_ROW - sill - height + 1, 1, height);
  }
  // A retune can leave a raised doorway to a beagle that can't rise, and the stairs must still end.
  const riser = clamp(rise, 1, 2);
  for (let depth = 0, step = sill; step > 0; depth++) {
    fill(frame, ROCK, columnAt(depth), GROUND_ROW - step + 1, 1, step);
    if (depth > 0 && (rise < 2 || depth % 2 === 1)) step -= riser;
  }
}

/** The cells that a room's direction fixes as rock or air; the rest are `FREE`. */
export function frameOf(plan: RoomPlan, limits: Limits): TileGrid {
  const frame = createRoomGrid();
  fill(frame, ROCK, 0, 0, ROOM.columns, ROOM.rows);
  fill(frame, FREE, 1, ROOM.ceiling, ROOM.columns - 2, GROUND_ROW - ROOM.ceiling + 1);
  if (plan.left) openDoorway(frame, plan.left, -1, limits);
  if (plan.right) openDoorway(frame, plan.right, 1, limits);
  if (plan.top !== undefined) fill(frame, AIR, plan.top, 0, ROOM.shaft, ROOM.ceiling + 5);
  if (plan.bottom !== undefined)
    fill(frame, AIR, plan.bottom, GROUND_ROW - 4, ROOM.shaft, ROOM.rows);
  if (plan.hasSpawn || plan.onward === 'door') {
    fill(frame, ROCK, PAD_COLUMN - 3, padRow(limits) + 1, 7, ROOM.rows);
    fill(frame, AIR, PAD_COLUMN - 4, padRow(limits) - 5, 9, 6);
  }
  return frame;
}
