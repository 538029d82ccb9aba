import { clamp, createRandom, type Random } from '@playhead/core';
import type { Tuned } from '../tuning';
import { type Limits, limitsOf } from './reach';

/** A room's size and fixed parts, in tiles. Floor and ceiling together are too thick to jump back through. */
export const ROOM = { columns: 24, rows: 18, ceiling: 2, floor: 3, shaft: 3 };

/** An opening in a side wall. */
export interface Doorway {
  /** Its floor's height above the room's, and its own height, in tiles. */
  sill: number;
  height: number;
}

/** A room's direction: which sides are open, and where. A side that is left out is wall. */
export interface RoomPlan {
  role: 'sealed' | 'side' | 'path';
  left?: Doorway;
  right?: Doorway;
  /** The first column of the shaft in its ceiling, and of the one in its floor. */
  top?: number;
  bottom?: number;
  /** The way on to the exit. */
  onward?: 'left' | 'right' | 'bottom' | 'door';
  hasSpawn?: boolean;
}

/** A level's rooms, row by row, before any is shaped. */
export interface Layout {
  /** Rooms along each side. */
  readonly size: number;
  readonly plans: readonly Readonly<RoomPlan>[];
}

function join(row: RoomPlan[], from: number, side: number, limits: Limits, random: Random): void {
  const doorway = {
    sill: limits.rise > 0 ? random.integer(0, 5) : 0,
    height: random.integer(5, 7),
  };
  row[Math.min(from, from + side)].right = doorway;
  row[Math.max(from, from + side)].left = doorway;
}

/** Opens up to two rooms beyond one end of a row's path. They lead nowhere but back. */
function addSideRooms(
  row: RoomPlan[],
  end: number,
  side: number,
  chance: number,
  limits: Limits,
  random: Random,
): void {
  const canHopShaft = limits.span[0].some((span) => span > ROOM.shaft);
  if (row[end].bottom !== undefined && !canHopShaft) return;
  for (let from = end; Math.abs(from - end) < 2; from += side) {
    if (!row[from + side] || !random.chance(chance)) return;
    Object.assign(row[from + side], { role: 'side', onward: side > 0 ? 'left' : 'right' });
    join(row, from, side, limits, random);
  }
}

/** A shaft that isn't under the one above, so that a drop always ends on the room's floor. */
function placeShaft(top: number | undefined, random: Random): number {
  const columns = Array.from({ length: ROOM.columns - ROOM.shaft - 13 }, (_, index) => index + 7);
  return random.pick(
    columns.filter((column) => top === undefined || Math.abs(column - top) > ROOM.shaft),
  );
}

/** Lays rooms one by one along a path that goes left, right and down. */
export function layOut(seed: number, level: number, tuning: Tuned): Layout {
  const random = createRandom(seed, `layout ${level}`);
  const limits = limitsOf(tuning);
  const { longestRun, sideRoomChance } = tuning.cave;
  const size = level + 2;
  const rows = Array.from({ length: size }, () =>
    Array.from({ length: size }, (): RoomPlan => ({ role: 'sealed' })),
  );
  let column = random.integer(0, size - 1);
  rows[0][column].hasSpawn = true;
  for (const [index, row] of rows.entries()) {
    const start = column;
    const side = start === 0 ? 1 : start === size - 1 ? -1 : random.sign();
    const mayDropAgain = index > 0 && index < size - 1 && random.chance(0.2);
    const run = mayDropAgain ? 0 : random.integer(1, Math.max(1, Math.round(longestRun) - 1));
    for (const end = clamp(start + side * run, 0, size - 1); column !== end; column += side) {
      Object.assign(row[column], { role: 'path', onward: side > 0 ? 'right' : 'left' });
      join(row, column, side, limits, random);
    }
    const last = Object.assign(row[column], { role: 'path' });
    if (index === size - 1) {
      last.onward = 'door';
    } else {
      last.onward = 'bottom';
      last.bottom = placeShaft(last.top, random);
      rows[index + 1][column].top = last.bottom;
    }
    addSideRooms(row, start, -side, sideRoomChance, limits, random);
    addSideRooms(row, column, side, sideRoomChance, limits, random);
  }
  return { size, plans: rows.flat() };
}
