import { modulo } from '../../maths/geometry';

/** Along an axis, so that the number of a half cell fits in 31 bits. */
const MOST_CELLS = 1 << 28;
/** Makes up for rounding, which must lose no pair. */
export const SLACK = 1.001;

/** How one axis of a grid is cut into cells. They repeat beyond the last one. */
export class GridAxis {
  cells = 1;
  /** Where the first cell starts. */
  start = 0;
  halfCellsPerUnit = 0;
  /** The length after which the world wraps, or Infinity. */
  lap = Infinity;

  /**
   * Makes the cells at least twice as long as `reach`. They go exactly into a `lap` other than 0, so
   * the seam is no special case.
   */
  fit(reach: number, start: number, lap: number): void {
    const cell = 2 * Math.min(SLACK * reach, Number.MAX_SAFE_INTEGER);
    const longest = MOST_CELLS * cell;
    const length = lap > 0 ? lap / Math.ceil(lap / longest) : longest;
    this.lap = lap || Infinity;
    this.start = lap > 0 ? start : -length / 2;
    this.cells = Math.max(1, Math.floor(length / cell));
    this.halfCellsPerUnit = (2 * this.cells) / length;
  }

  /** The cell that holds a place in the world. */
  cellAt(place: number): number {
    return halfCellAt((place - this.start) * this.halfCellsPerUnit, this.cells) >> 1;
  }

  /** The most cells that lie within `reach` of a place. */
  cellsWithin(reach: number): number {
    return Math.min(this.cells, Math.ceil(SLACK * reach * this.halfCellsPerUnit) + 1);
  }
}

/** The half cell that holds a place, which is measured in half cells. */
export function halfCellAt(place: number, cells: number): number {
  return (place >= 0 && place < 2 * cells ? place : modulo(place, 2 * cells)) | 0;
}

/** The cell that a half cell borders on: the one before for a first half, the one after for a second. */
export function cellBeside(half: number, cells: number): number {
  const cell = (half >> 1) + 2 * (half & 1) - 1;
  return cell < 0 ? cells - 1 : cell === cells ? 0 : cell;
}
