import { floodFill, type TileGrid, type WritableTileGrid } from '@playhead/core';
import { AIR, FREE, GROUND_ROW, PAD_COLUMN, padRow, ROCK } from './frame';
import { ROOM, type RoomPlan } from './layout';
import {
  isFooting,
  type Limits,
  type Links,
  landingBelow,
  movesFrom,
  reachedFrom,
  reversed,
} from './reach';
import { isHazard } from './terrain';

/** The footings by which a room is entered and left. */
interface Ports {
  readonly entry: number;
  readonly onward: number;
  readonly doorways: readonly number[];
}

function portsOf(grid: TileGrid, plan: RoomPlan, limits: Limits): Ports {
  const at = (column: number, row: number): number => row * ROOM.columns + column;
  const left = plan.left && at(0, GROUND_ROW - plan.left.sill);
  const right = plan.right && at(ROOM.columns - 1, GROUND_ROW - plan.right.sill);
  const pad = at(PAD_COLUMN, padRow(limits));
  const doorways = [left, right].filter((footing) => footing !== undefined);
  const bottom = plan.bottom === undefined ? undefined : at(plan.bottom + 1, ROOM.rows - 1);
  const onward = { left, right, bottom, door: pad }[plan.onward ?? 'door'] ?? pad;
  if (plan.top !== undefined)
    return { entry: landingBelow(grid, plan.top + 1, 0), onward, doorways };
  return { entry: plan.hasSpawn ? pad : doorways[0], onward, doorways };
}

/** Fills the air that isn't joined to a footing. False if that cuts off air which the frame fixes. */
function fillPockets(grid: WritableTileGrid, frame: TileGrid, footing: number): boolean {
  const steps = floodFill(grid, {
    column: footing % ROOM.columns,
    row: Math.floor(footing / ROOM.columns),
  });
  for (let index = 0; index < steps.length; index++) {
    if (steps[index] >= 0) continue;
    if (frame.tiles[index] === AIR) return false;
    grid.tiles[index] = ROCK;
  }
  return true;
}

function linkFootings(grid: TileGrid, limits: Limits): Map<number, number[]> {
  const moves = new Map<number, number[]>();
  const isSafe = (footing: number): boolean => !isHazard(grid.tiles[footing + ROOM.columns]);
  for (let index = 0; index < grid.tiles.length; index++) {
    if (isFooting(grid, index % ROOM.columns, Math.floor(index / ROOM.columns)) && isSafe(index)) {
      moves.set(index, movesFrom(grid, limits, index).filter(isSafe));
    }
  }
  return moves;
}

/** A room's pits. If it has none and can be crossed, also the footings that can surely be reached. */
function survey(
  grid: TileGrid,
  plan: RoomPlan,
  limits: Limits,
  { entry, onward, doorways }: Ports,
): { pits: number[]; reached?: Set<number> } {
  const moves = linkFootings(grid, limits);
  const links: Links = (footing) => moves.get(footing) ?? [];
  const goals = plan.onward === 'bottom' ? [onward - 1, onward, onward + 1] : [onward];
  const safe = reachedFrom(goals, reversed(moves.keys(), links));
  const pits = [...moves.keys()].filter((footing) => !safe.has(footing));
  if (pits.length > 0) return { pits };
  const isCrossable = [entry, ...doorways].every((start) => {
    const reached = reachedFrom([start], links);
    return doorways.every((doorway) => reached.has(doorway));
  });
  return { pits, reached: isCrossable ? reachedFrom([entry], links) : undefined };
}

/**
 * Proves a safe room again, once it has slopes and hazards. A slope counts as a whole block, since the
 * beagle can walk to its top. A hazard counts as a block that it must clear, and may not land on.
 */
export function proveTiles(
  grid: TileGrid,
  plan: RoomPlan,
  limits: Limits,
): Set<number> | undefined {
  return survey(grid, plan, limits, portsOf(grid, plan, limits)).reached;
}

/**
 * Makes a room safe, or gives up on it. The beagle is taken to be able to land on every footing
 * there is, whatever throws it, but to leave one only within the cautious limits. A footing that
 * doesn't lead on is a pit, and pits are filled a layer at a time. Since that holds in every room,
 * it holds for the level. Gives the footings that the beagle can surely reach.
 */
export function proveRoom(
  grid: WritableTileGrid,
  frame: TileGrid,
  plan: RoomPlan,
  limits: Limits,
): Set<number> | undefined {
  for (;;) {
    const ports = portsOf(grid, plan, limits);
    if (!fillPockets(grid, frame, ports.onward)) return undefined;
    const { pits, reached } = survey(grid, plan, limits, ports);
    if (pits.length === 0) return reached;
    if (pits.some((pit) => frame.tiles[pit] !== FREE)) return undefined;
    for (const pit of pits) grid.tiles[pit] = ROCK;
  }
}
