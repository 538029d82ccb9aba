import type { Cell, TileGrid } from '../tiles/tile-grid';
import { type Frontier, popCell, pushCell } from './frontier';
import { type Ground, STEP_COLUMNS, STEP_ROWS, STRAIGHT_STEPS } from './ground';

/**
 * A search outwards from some cells, cheapest first: A* where it has a target, and Dijkstra's where it
 * has none. It is plain data, so that a resource can hold one that is half done.
 */
export interface Search {
  readonly columns: number;
  /** By cell: 1 more than the least cost found so far, so that 0 can mean not reached. */
  readonly costs: Float64Array;
  /** By cell: {@link SOURCE}, or 1 more than the number of the step that reached it; 0 if none has. */
  readonly steps: Uint8Array;
  /** By cell: 1 once its cost is final. */
  readonly isDone: Uint8Array;
  readonly frontier: Frontier;
}

export const SOURCE = 255;

/** Of equally short ways, the one that has come furthest goes on, so open ground isn't flooded. */
const TIE_BREAK = 1 + 1e-9;

export function createSearch({ columns, rows }: TileGrid): Search {
  const count = columns * rows;
  return {
    columns,
    costs: new Float64Array(count),
    steps: new Uint8Array(count),
    isDone: new Uint8Array(count),
    frontier: { cells: [], priorities: [] },
  };
}

export function fitsGrid({ columns, steps }: Search, grid: TileGrid): boolean {
  return columns === grid.columns && steps.length === grid.columns * grid.rows;
}

export function clearSearch({ costs, steps, isDone, frontier }: Search): void {
  for (const array of [costs, steps, isDone]) array.fill(0);
  frontier.cells.length = 0;
  frontier.priorities.length = 0;
}

export function addSource(search: Search, { column, row }: Cell): void {
  const cell = row * search.columns + column;
  search.costs[cell] = 1;
  search.steps[cell] = SOURCE;
  pushCell(search.frontier, cell, 0);
}

export function checkBudget(budget: number): void {
  if (!(budget >= 1)) throw new Error(`"budget" must be 1 cell or more, not ${budget}`);
}

/** The length of the shortest way over open ground. */
function leastCost(across: number, down: number, hasDiagonals: boolean): number {
  const saving = hasDiagonals ? (2 - Math.SQRT2) * Math.min(across, down) : 0;
  return across + down - saving;
}

/** The cost of standing one straight step away in each direction, from the cell being left. */
const beside = new Float64Array(STRAIGHT_STEPS);

function leave(search: Search, ground: Ground, cell: number, target: Cell | undefined): void {
  const { columns, costs, steps, isDone, frontier } = search;
  const column = cell % columns;
  const row = (cell - column) / columns;
  // A source may be closed, as when a flow field's goal stands half in a wall.
  const standing = ground.costAt(column, row);
  const here = standing < Infinity ? standing : 1;
  for (let step = 0; step < ground.stepCount; step++) {
    const isStraight = step < STRAIGHT_STEPS;
    // A diagonal lies between the straight step of its own number, less four, and the next.
    const cutsCorner =
      !isStraight &&
      beside[step - STRAIGHT_STEPS] + beside[(step + 1) % STRAIGHT_STEPS] === Infinity;
    if (cutsCorner) continue;
    const nextColumn = column + STEP_COLUMNS[step];
    const nextRow = row + STEP_ROWS[step];
    const there = ground.costAt(nextColumn, nextRow);
    if (isStraight) beside[step] = there;
    const next = nextRow * columns + nextColumn;
    if (there === Infinity || isDone[next]) continue;
    // Half of a step is on each tile, so a way costs the same in both directions.
    const cost = costs[cell] + ((isStraight ? 1 : Math.SQRT2) * (here + there)) / 2;
    if (costs[next] !== 0 && costs[next] <= cost) continue;
    costs[next] = cost;
    steps[next] = step + 1;
    const rest = target
      ? leastCost(
          Math.abs(target.column - nextColumn),
          Math.abs(target.row - nextRow),
          ground.stepCount > STRAIGHT_STEPS,
        )
      : 0;
    pushCell(frontier, next, cost + rest * TIE_BREAK);
  }
}

/** Goes on for `budget` cells at most. Says whether it has reached the target, or all that it can. */
export function advance(search: Search, ground: Ground, budget: number, target?: Cell): boolean {
  const { frontier, isDone } = search;
  const last = target ? target.row * search.columns + target.column : -1;
  for (let left = budget; left > 0 && frontier.cells.length > 0; ) {
    const cell = popCell(frontier);
    if (isDone[cell]) continue;
    isDone[cell] = 1;
    if (cell === last) return true;
    leave(search, ground, cell, target);
    left--;
  }
  return frontier.cells.length === 0;
}

/** The cell that a reached one was reached from. */
export function cellBefore({ column, row }: Cell, step: number): Cell {
  return { column: column - STEP_COLUMNS[step - 1], row: row - STEP_ROWS[step - 1] };
}
