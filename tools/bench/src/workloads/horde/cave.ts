import {
  cellCentre,
  createRandom,
  createTileGrid,
  floodFill,
  stepAutomaton,
  type TileGrid,
  type Vector,
} from '@playhead/core';
import type { Proof } from '../trial';

export const SIDE = 128;
export const TILE = 16;
export const RADIUS = 6;
export const SPEED = 60;
/** How many cells of the flow field are worked on in a tick. */
export const BUDGET = 1000;
/** The target goes round the middle of the cave, in a clearing of this many cells' radius. */
const CLEARING = 12;
const MIDDLE = (SIDE * TILE) / 2;

/** A cave whose open cells are all joined, and where each chaser starts. */
export interface Cave {
  readonly grid: TileGrid;
  readonly starts: readonly Vector[];
}

export function digCave(n: number): Cave {
  const random = createRandom(1);
  const grid = createTileGrid({ columns: SIDE, rows: SIDE, tileWidth: TILE, outside: 1 });
  const cells = Array.from({ length: SIDE * SIDE }, (_, i) => ({
    column: i % SIDE,
    row: Math.floor(i / SIDE),
  }));
  for (const i of cells.keys()) grid.tiles[i] = Number(random.chance(0.42));
  for (let pass = 0; pass < 4; pass++) stepAutomaton(grid);
  for (const [i, { column, row }] of cells.entries()) {
    if (Math.hypot(column - SIDE / 2, row - SIDE / 2) < CLEARING) grid.tiles[i] = 0;
    if (Math.min(column, row) === 0 || Math.max(column, row) === SIDE - 1) grid.tiles[i] = 1;
  }
  const steps = floodFill(grid, { column: SIDE / 2, row: SIDE / 2 });
  for (const i of cells.keys()) if (steps[i] < 0) grid.tiles[i] = 1;
  const open = random.shuffled(cells.filter((_, i) => steps[i] >= 0));
  const starts = Array.from({ length: n }, (_, i) => {
    const { x, y } = cellCentre(grid, open[i % open.length]);
    return { x: x + random.range(-1, 1), y: y + random.range(-1, 1) };
  });
  return { grid, starts };
}

export function targetAt(tick: number): Vector {
  const radius = (CLEARING - 3) * TILE;
  return { x: MIDDLE + radius * Math.cos(tick / 120), y: MIDDLE + radius * Math.sin(tick / 120) };
}

/** Engines shove in different ways, so they agree only on how near the horde has come. */
export function proofOf({ grid, starts }: Cave, places: readonly Vector[]): Proof {
  const distanceOf = (all: readonly Vector[]): number =>
    all.reduce((sum, { x, y }) => sum + Math.hypot(x - MIDDLE, y - MIDDLE), 0) / all.length;
  const isBuried = ({ x, y }: Vector): boolean =>
    grid.tiles[Math.floor(y / TILE) * SIDE + Math.floor(x / TILE)] !== 0;
  return {
    approach: distanceOf(starts) - distanceOf(places),
    percentInWalls: Math.round((100 * places.filter(isBuried).length) / places.length),
  };
}
