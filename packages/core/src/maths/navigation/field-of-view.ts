import { type Cell, type TileGrid, type TileTest, tileAt } from '../tiles/tile-grid';

/** What {@link fieldOfView} sees through, and how far. */
export interface FieldOfViewOptions {
  /** In cells. By default, the whole grid. */
  readonly radius?: number;
  /** Which tiles block sight. By default, all but the empty ones. */
  readonly isOpaque?: TileTest;
  /** Looks only into one quarter of the circle: for a guard's eyes, or to do a quarter in each tick. */
  readonly towards?: 'up' | 'right' | 'down' | 'left';
}

/** A line from the viewer's centre, as whole numbers so that it is exact: `aside` for each `ahead`. */
interface Slope {
  readonly aside: number;
  readonly ahead: number;
}

/** The lit part of one line of cells, `depth` ahead of the viewer. */
interface Beam {
  readonly depth: number;
  readonly start: Slope;
  readonly end: Slope;
}

const AHEAD = { up: [0, -1], right: [1, 0], down: [0, 1], left: [-1, 0] } as const;

/**
 * Shadowcasting over one quarter. A clear cell is seen only if its centre is in the beam, which makes
 * sight mutual; a wall is seen if any of it is.
 */
function scanQuarter(
  maxDepth: number,
  isClearAt: (depth: number, aside: number) => boolean,
  see: (depth: number, aside: number) => void,
): void {
  const beams: Beam[] = [{ depth: 1, start: { aside: -1, ahead: 1 }, end: { aside: 1, ahead: 1 } }];
  for (let beam = beams.pop(); beam; beam = beams.pop()) {
    const { depth, end } = beam;
    let { start } = beam;
    if (depth > maxDepth) continue;
    const last = Math.ceil((depth * end.aside) / end.ahead - 0.5);
    let wasClear: boolean | undefined;
    for (
      let aside = Math.floor((depth * start.aside) / start.ahead + 0.5);
      aside <= last;
      aside++
    ) {
      const isClear = isClearAt(depth, aside);
      const isInBeam =
        aside * start.ahead >= depth * start.aside && aside * end.ahead <= depth * end.aside;
      if (!isClear || isInBeam) see(depth, aside);
      const nearEdge = { aside: 2 * aside - 1, ahead: 2 * depth };
      if (isClear && wasClear === false) start = nearEdge;
      if (!isClear && wasClear) beams.push({ depth: depth + 1, start, end: nearEdge });
      wasClear = isClear;
    }
    if (wasClear) beams.push({ depth: depth + 1, start, end });
  }
}

/**
 * The cells of the grid that can be seen from one, row by row: itself, clear cells, and the walls that
 * end the view. If one clear cell sees another, the other sees it.
 */
export function fieldOfView(grid: TileGrid, from: Cell, options: FieldOfViewOptions = {}): Cell[] {
  const { columns, rows } = grid;
  const { radius = Infinity, isOpaque = Boolean, towards } = options;
  if (!Number.isInteger(from.column) || !Number.isInteger(from.row)) {
    throw new Error('"from" needs a whole column and row: cellAt gives those for a point');
  }
  if (!(radius >= 0)) throw new Error(`"radius" must be 0 or more, not ${radius}`);
  const isInside = (column: number, row: number): boolean =>
    column >= 0 && row >= 0 && column < columns && row < rows;
  if (!isInside(from.column, from.row)) return [];
  const seen = new Set([from.row * columns + from.column]);
  for (const [x, y] of towards ? [AHEAD[towards]] : Object.values(AHEAD)) {
    const columnOf = (depth: number, aside: number): number => from.column + depth * x + aside * y;
    const rowOf = (depth: number, aside: number): number => from.row + depth * y + aside * x;
    scanQuarter(
      Math.min(radius, Math.max(columns, rows)),
      (depth, aside) => {
        const [column, row] = [columnOf(depth, aside), rowOf(depth, aside)];
        return isInside(column, row) && !isOpaque(tileAt(grid, column, row));
      },
      (depth, aside) => {
        const [column, row] = [columnOf(depth, aside), rowOf(depth, aside)];
        const isNear = depth * depth + aside * aside <= radius * radius;
        if (isNear && isInside(column, row)) seen.add(row * columns + column);
      },
    );
  }
  return [...seen]
    .sort((a, b) => a - b)
    .map((cell) => ({ column: cell % columns, row: Math.floor(cell / columns) }));
}
