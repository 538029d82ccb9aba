import { hypot, type Vector } from '../geometry';
import { type Cell, type TileGrid, type TileTest, tileAt } from './tile-grid';

/** Where a ray met a tile. */
export interface TileHit extends Cell {
  readonly point: Vector;
  /** Out of the face that was hit; zero if the ray began inside the tile. */
  readonly normal: Vector;
  readonly distance: number;
}

/** In tiles. A point this near a line of the grid is on it: a hit's own point may be off by rounding. */
const ON_LINE = 1e-9;

function snap(place: number): number {
  const line = Math.floor(place + 0.5);
  return Math.abs(place - line) < ON_LINE ? line : place;
}

/** A ray's way along one axis of a grid, in tiles. */
class Track {
  /** -1, 0 or 1. */
  readonly step: number;
  readonly startsOnLine: boolean;
  /** 1 if the ray runs along the line between `index` and the one before; otherwise 0. */
  readonly straddle: number;
  /** The column or row that the ray is in. */
  index: number;
  readonly #from: number;
  readonly #way: number;

  constructor(from: number, to: number) {
    this.#from = snap(from);
    this.#way = snap(to) - this.#from;
    this.step = Math.sign(this.#way);
    this.startsOnLine = Number.isInteger(this.#from);
    this.straddle = this.startsOnLine && this.step === 0 ? 1 : 0;
    this.index = this.step < 0 ? Math.ceil(this.#from) - 1 : Math.floor(this.#from);
  }

  /** The share of the ray after which it leaves `index`. */
  get exit(): number {
    if (this.step === 0) return Infinity;
    return (this.index + (this.step > 0 ? 1 : 0) - this.#from) / this.#way;
  }

  /** Where it goes on to after a share of the ray, which is no more than `exit`. */
  nextAt(along: number): number {
    return (this.exit - along) * Math.abs(this.#way) < ON_LINE
      ? this.index + this.step
      : this.index;
  }

  /** Whether it is beyond a grid of so many tiles, and will stay there. */
  hasLeft(tiles: number): boolean {
    return (this.index < 0 && this.step <= 0) || (this.index > tiles && this.step >= 0);
  }
}

type IsBlocked = (column: number, row: number) => boolean;

/** A cell that stops a ray, and the axis that crosses the face by which it is met, if it has one. */
interface Stop extends Cell {
  readonly axis?: 'x' | 'y';
}

function stopAtStart(x: Track, y: Track, isBlocked: IsBlocked): Stop | undefined {
  const [column, row] = [x.index, y.index];
  if (!isBlocked(column, row) || !isBlocked(column - x.straddle, row - y.straddle))
    return undefined;
  if (y.startsOnLine && !isBlocked(column, row - y.step)) return { column, row, axis: 'y' };
  if (x.startsOnLine && !isBlocked(column - x.step, row)) return { column, row, axis: 'x' };
  return { column, row };
}

/** A ray through a corner is stopped by the tile beyond it, or by the two that meet there. */
function stopAtCorner(x: Track, y: Track, next: Cell, isBlocked: IsBlocked): Stop | undefined {
  const isWall = isBlocked(next.column, y.index);
  const isFloor = isBlocked(x.index, next.row);
  if (isWall && isFloor) return { column: x.index, row: next.row, axis: 'y' };
  return isBlocked(next.column, next.row) ? { ...next, axis: isWall ? 'x' : 'y' } : undefined;
}

/** A ray along a line of the grid is stopped only where it has a tile on each side. */
function stopAtSide(x: Track, y: Track, next: Cell, isBlocked: IsBlocked): Stop | undefined {
  const { column, row } = next;
  const axis = column === x.index ? 'y' : 'x';
  const other = { column: column - x.straddle, row: row - y.straddle };
  const isOtherBlocked = isBlocked(other.column, other.row);
  if (!isBlocked(column, row)) {
    return isOtherBlocked && isBlocked(x.index, y.index) ? { ...other, axis } : undefined;
  }
  const isStopped = isOtherBlocked || isBlocked(x.index - x.straddle, y.index - y.straddle);
  return isStopped ? { column, row, axis } : undefined;
}

/**
 * The first tile that passes `test` (by default: isn't empty) on the line between two points. A ray
 * that leaves a face, runs along one or grazes a corner is clear. One that ends on a face hits it, and
 * none passes between two tiles that touch at a corner.
 */
export function castGridRay(
  grid: TileGrid,
  from: Vector,
  to: Vector,
  test: TileTest = Boolean,
): TileHit | undefined {
  const way = { x: to.x - from.x, y: to.y - from.y };
  if (!Number.isFinite(way.x + way.y)) throw new Error('A ray must be finite');
  const x = new Track((from.x - grid.x) / grid.tileWidth, (to.x - grid.x) / grid.tileWidth);
  const y = new Track((from.y - grid.y) / grid.tileHeight, (to.y - grid.y) / grid.tileHeight);
  const isBlocked: IsBlocked = (column, row) => test(tileAt(grid, column, row));
  let along = 0;
  let stop = stopAtStart(x, y, isBlocked);
  while (!stop) {
    along = Math.min(x.exit, y.exit);
    if (along > 1 || x.hasLeft(grid.columns) || y.hasLeft(grid.rows)) return undefined;
    const next = { column: x.nextAt(along), row: y.nextAt(along) };
    const isCorner = next.column !== x.index && next.row !== y.index;
    stop = (isCorner ? stopAtCorner : stopAtSide)(x, y, next, isBlocked);
    x.index = next.column;
    y.index = next.row;
  }
  const { column, row, axis } = stop;
  const point = { x: from.x + way.x * along, y: from.y + way.y * along };
  const normal = { x: axis === 'x' ? -x.step : 0, y: axis === 'y' ? -y.step : 0 };
  return { column, row, point, normal, distance: hypot(way.x, way.y) * along };
}
