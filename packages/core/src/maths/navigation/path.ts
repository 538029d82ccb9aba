import type { Cell, TileGrid } from '../tiles/tile-grid';
import { Ground, type NavigationOptions } from './ground';
import {
  addSource,
  advance,
  cellBefore,
  checkBudget,
  createSearch,
  fitsGrid,
  type Search,
  SOURCE,
} from './search';
import { smoothed, worstCostBetween } from './smooth';

/** What {@link findPath} looks for. */
export interface PathOptions extends NavigationOptions {
  /** Gives only the cells at which to turn, with straight lines at any angle between them. */
  readonly smooth?: boolean;
}

/** What {@link continuePathSearch} looks for, and for how long. */
export interface PathSearchOptions extends PathOptions {
  /** The most cells to look at in this call. */
  readonly budget: number;
}

/** A search for a path that is spread over ticks. It is plain data, so keep it in a resource. */
export interface PathSearch {
  readonly from: Cell;
  readonly to: Cell;
  isFinished: boolean;
  /** Once it is finished: what {@link findPath} would give. */
  path: Cell[] | undefined;
  /** The work so far. */
  progress: object | undefined;
}

function checkedCell(name: string, { column, row }: Cell): Cell {
  if (Number.isInteger(column) && Number.isInteger(row)) return { column, row };
  throw new Error(`"${name}" needs a whole column and row: cellAt gives those for a point`);
}

/** Makes a search that has done no work yet. */
export function startPathSearch(from: Cell, to: Cell): PathSearch {
  return {
    from: checkedCell('from', from),
    to: checkedCell('to', to),
    isFinished: false,
    path: undefined,
    progress: undefined,
  };
}

function traceBack({ columns, steps }: Search, to: Cell): Cell[] | undefined {
  const stepTo = ({ column, row }: Cell): number => steps[row * columns + column];
  if (stepTo(to) === 0) return undefined;
  const path = [to];
  for (let cell = to; stepTo(cell) !== SOURCE; path.push(cell)) {
    cell = cellBefore(cell, stepTo(cell));
  }
  return path.reverse();
}

function finish(search: PathSearch, path: Cell[] | undefined): true {
  Object.assign(search, { isFinished: true, path, progress: undefined });
  return true;
}

/**
 * Works on a search, and says whether it is finished. If the way that it finds has been blocked in
 * the meantime, it starts again.
 */
export function continuePathSearch(
  search: PathSearch,
  grid: TileGrid,
  options: PathSearchOptions,
): boolean {
  checkBudget(options.budget);
  if (search.isFinished) return true;
  const { from, to } = search;
  const ground = new Ground(grid, options);
  if (ground.costAt(from.column, from.row) + ground.costAt(to.column, to.row) === Infinity) {
    return finish(search, undefined);
  }
  let progress = search.progress as Search | undefined;
  if (!progress || !fitsGrid(progress, grid)) {
    progress = createSearch(grid);
    addSource(progress, from);
    search.progress = progress;
  }
  if (!advance(progress, ground, options.budget, to)) return false;
  const path = traceBack(progress, to);
  if (path?.some((cell, i) => i > 0 && worstCostBetween(ground, path[i - 1], cell) === Infinity)) {
    search.progress = undefined;
    return false;
  }
  return finish(search, path && options.smooth ? smoothed(ground, path) : path);
}

/**
 * The shortest way between two cells, by A*: a list of cells with both ends included, or `undefined`
 * if there is none. It stays inside the grid, and never cuts a corner.
 */
export function findPath(
  grid: TileGrid,
  from: Cell,
  to: Cell,
  options: PathOptions = {},
): Cell[] | undefined {
  const search = startPathSearch(from, to);
  continuePathSearch(search, grid, { ...options, budget: Infinity });
  return search.path;
}
