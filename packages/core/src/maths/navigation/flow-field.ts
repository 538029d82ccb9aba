import type { Vector } from '../geometry';
import type { TileGrid } from '../tiles/tile-grid';
import { Ground, type NavigationOptions, STEP_COLUMNS, STEP_ROWS, STRAIGHT_STEPS } from './ground';
import {
  addSource,
  advance,
  checkBudget,
  clearSearch,
  createSearch,
  fitsGrid,
  type Search,
  SOURCE,
} from './search';

/** How a flow field is worked out. */
export interface FlowFieldOptions extends NavigationOptions {
  /** The most cells to work on in one call. By default, all of them. */
  readonly budget?: number;
}

/**
 * The way to the nearest goal from every cell, for any number of chasers to share. It is plain data,
 * so keep it in a resource.
 */
export interface FlowField {
  /** What {@link updateFlowField} keeps. */
  state?: object;
}

/** Where the cells lie, moved so that a cell's middle is where the agent's middle is when it is in it. */
type Layout = Pick<TileGrid, 'x' | 'y' | 'tileWidth' | 'tileHeight'>;

interface FlowState {
  layout: Layout;
  goals: Vector[];
  /** The last finished search's steps. Chasers follow these while the next is under way. */
  readonly steps: Uint8Array;
  readonly search: Search;
}

/** Makes a field that leads nowhere yet. */
export function createFlowField(): FlowField {
  return {};
}

function restart({ search, layout, goals }: FlowState, rows: number): void {
  clearSearch(search);
  for (const { x, y } of goals) {
    const column = Math.floor((x - layout.x) / layout.tileWidth);
    const row = Math.floor((y - layout.y) / layout.tileHeight);
    const isInside = column >= 0 && row >= 0 && column < search.columns && row < rows;
    if (isInside) addSource(search, { column, row });
  }
}

/**
 * Works on a field that leads to a point, or to the nearest of several. Call it in every tick: each
 * time that it has covered the grid it puts the result to use, returns true, and starts again from
 * the goals and tiles as they then are.
 */
export function updateFlowField(
  field: FlowField,
  grid: TileGrid,
  goals: Vector | readonly Vector[],
  options: FlowFieldOptions = {},
): boolean {
  const { budget = Infinity, size = 1 } = options;
  checkBudget(budget);
  const ground = new Ground(grid, options);
  const { tileWidth, tileHeight } = grid;
  const shift = (size - 1) / 2;
  const now = {
    layout: {
      x: grid.x + shift * tileWidth,
      y: grid.y + shift * tileHeight,
      tileWidth,
      tileHeight,
    },
    goals: [goals].flat().map(({ x, y }) => ({ x, y })),
  };
  let state = field.state as FlowState | undefined;
  if (!state || !fitsGrid(state.search, grid)) {
    state = { ...now, steps: new Uint8Array(grid.columns * grid.rows), search: createSearch(grid) };
    field.state = state;
  }
  Object.assign(state, now);
  if (state.search.frontier.cells.length === 0) restart(state, grid.rows);
  if (!advance(state.search, ground, budget)) return false;
  state.steps.set(state.search.steps);
  return true;
}

function stepAt({ steps, search: { columns } }: FlowState, column: number, row: number): number {
  return column >= 0 && column < columns ? (steps[row * columns + column] ?? 0) : 0;
}

/** A chaser may be pressed into a cell where it doesn't fit. This finds a side to leave by, or -1. */
function stepFromBeside(state: FlowState, column: number, row: number): number {
  for (let step = 0; step < STRAIGHT_STEPS; step++) {
    if (stepAt(state, column - STEP_COLUMNS[step], row - STEP_ROWS[step]) > 0) return step;
  }
  return -1;
}

function nearestOf(goals: readonly Vector[], x: number, y: number): Vector | undefined {
  let nearest: Vector | undefined;
  let least = Infinity;
  for (const goal of goals) {
    const squared = (goal.x - x) * (goal.x - x) + (goal.y - y) * (goal.y - y);
    if (squared < least) [nearest, least] = [goal, squared];
  }
  return nearest;
}

/**
 * The direction, of length 1, in which a chaser at a point should go. It is (0, 0) at a goal, and
 * where no way is known. It takes bare numbers, since it is called for each of thousands.
 */
export function flowDirection(field: Readonly<FlowField>, x: number, y: number): Vector {
  const state = field.state as FlowState | undefined;
  let across = 0;
  let down = 0;
  if (state) {
    const { layout } = state;
    const column = Math.floor((x - layout.x) / layout.tileWidth);
    const row = Math.floor((y - layout.y) / layout.tileHeight);
    const step = stepAt(state, column, row);
    if (step === SOURCE) {
      const goal = nearestOf(state.goals, x, y);
      across = goal ? goal.x - x : 0;
      down = goal ? goal.y - y : 0;
    } else {
      const back = step > 0 ? step - 1 : stepFromBeside(state, column, row);
      if (back >= 0) {
        // Heading for the next cell's middle, and not along the step, keeps a chaser off corners.
        across = layout.x + (column - STEP_COLUMNS[back] + 0.5) * layout.tileWidth - x;
        down = layout.y + (row - STEP_ROWS[back] + 0.5) * layout.tileHeight - y;
      }
    }
  }
  const length = Math.sqrt(across * across + down * down) || 1;
  return { x: across / length, y: down / length };
}
