import { type TileGrid, tileAt } from '@playhead/core';
import { BEAGLE_SIZE, TILE, type Tuned } from '../tuning';

/** What a cave may ask of the beagle, in tiles: well short of what it can do, and never a dash. */
export interface Limits {
  readonly rise: number;
  /** How far it gets across, by how far it has risen and by the free rows above its head. */
  readonly span: readonly (readonly number[])[];
}

const BODY_ROWS = Math.ceil(BEAGLE_SIZE.height / TILE);
const MAX_HEADROOM = 2;

/** Works the limits out from the controller's own numbers. */
export function limitsOf({ moves, cave }: Tuned): Limits {
  const airHeight = moves.airJumps > 0 ? moves.airJumpHeight : 0;
  const fullHeight = moves.jumpHeight + airHeight;
  const timeToFall = (height: number): number =>
    Math.max(moves.fallTime * Math.sqrt(height / moves.jumpHeight), height / moves.maxFallSpeed);

  function spanAt(rows: number, headroom: number): number {
    const ceiling = (BODY_ROWS + headroom) * TILE - BEAGLE_SIZE.height;
    const spare = moves.jumpHeight - rows * TILE;
    const arcs = spare > 0 ? [spare, airHeight] : [fullHeight - rows * TILE];
    // Only the way down each arc counts as time to cross; the way up is left for gaining speed.
    const time = arcs.reduce((sum, height) => sum + timeToFall(Math.min(height, ceiling)), 0);
    const slowStart = Math.max(0, moves.speedUpTime / moves.airControl - time) / 2;
    const distance = Math.max(0, time - slowStart) * moves.runSpeed * cave.caution;
    // It takes off from the far edge of its tile, and lands on the near edge of the other.
    return 1 + Math.floor(distance / TILE);
  }

  const rise = Math.floor((fullHeight * cave.caution) / TILE);
  const span = Array.from({ length: rise + 1 }, (_, rows) =>
    Array.from({ length: MAX_HEADROOM + 1 }, (_, headroom) => spanAt(rows, headroom)),
  );
  return { rise, span };
}

/** The free rows above the head of a beagle whose feet are in a cell; negative if it doesn't fit. */
function headroomAt(grid: TileGrid, column: number, row: number): number {
  let free = 0;
  while (free < BODY_ROWS + MAX_HEADROOM && !tileAt(grid, column, row - free)) free++;
  return free - BODY_ROWS;
}

/** Whether the beagle can stand with its feet in a cell. Such a cell's index is called a footing. */
export function isFooting(grid: TileGrid, column: number, row: number): boolean {
  return tileAt(grid, column, row + 1) !== 0 && headroomAt(grid, column, row) >= 0;
}

/** The footing that a fall from a cell ends on. */
export function landingBelow(grid: TileGrid, column: number, row: number): number {
  let landing = row;
  while (!tileAt(grid, column, landing + 1)) landing++;
  return landing * grid.columns + column;
}

/** The footings one move away: straight up, then across, then straight down, all through free air. */
export function movesFrom(grid: TileGrid, limits: Limits, footing: number): number[] {
  const column = footing % grid.columns;
  const row = (footing - column) / grid.columns;
  const targets = new Set<number>();
  // On the last row of a room lies only the foot of its shaft, and there the beagle falls on.
  if (row === grid.rows - 1) return [];
  for (let rise = 0; rise <= limits.rise && headroomAt(grid, column, row - rise) >= 0; rise++) {
    for (const side of [-1, 1]) {
      let headroom = headroomAt(grid, column, row - rise);
      for (let across = 1; ; across++) {
        headroom = Math.min(headroom, headroomAt(grid, column + side * across, row - rise));
        if (headroom < 0 || across > limits.span[rise][headroom]) break;
        targets.add(landingBelow(grid, column + side * across, row - rise));
      }
    }
  }
  return [...targets];
}

/** Each footing's neighbours. */
export type Links = (footing: number) => readonly number[];

/** All that the links lead to from the starts, with the starts, nearest first. */
export function reachedFrom(starts: readonly number[], links: Links): Set<number> {
  const reached = new Set(starts);
  for (const footing of reached) for (const next of links(footing)) reached.add(next);
  return reached;
}

/** The same links between these footings, walked backwards. */
export function reversed(footings: Iterable<number>, links: Links): Links {
  const sources = new Map<number, number[]>();
  for (const footing of footings) {
    for (const next of links(footing)) {
      const known = sources.get(next);
      if (known) known.push(footing);
      else sources.set(next, [footing]);
    }
  }
  return (footing) => sources.get(footing) ?? [];
}
