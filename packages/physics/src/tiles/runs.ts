import { cellAt, type Rectangle } from '@playhead/core';
import { isOneWayAt, isShapedAt, isSolidAt, type Terrain } from './terrain';

/** A straight stretch of surface, as one box. */
interface TileSpan extends Rectangle {
  readonly isOneWay: boolean;
}

/**
 * The share of a tile by which a run is shortened at each end. At a corner a floor's run and a
 * wall's overlap, and the end of one would be a seam in the face of the other. An end that meets a
 * shaped tile is left whole, or there would be a pit at the top of a slope.
 */
const END_INSET = 1 / 16;

/** The runs that pass through an area, each once and at its whole length. */
export function runsWithin(terrain: Terrain, area: Rectangle): TileSpan[] {
  const { grid } = terrain;
  const solid = (column: number, row: number): boolean => isSolidAt(terrain, column, row);
  const first = cellAt(grid, area);
  const last = cellAt(grid, { x: area.x + area.width, y: area.y + area.height });
  const runs: TileSpan[] = [];

  /** Finds the stretches of a line that pass a test. One tile beyond the grid is its outside. */
  function stretches(
    from: number,
    to: number,
    count: number,
    test: (at: number) => boolean,
    isShaped: (at: number) => boolean,
  ): number[][] {
    const found: number[][] = [];
    for (let at = Math.max(from, -1); at <= Math.min(to, count); at++) {
      if (!test(at)) continue;
      let start = at;
      while (start > -1 && test(start - 1)) start--;
      while (at < count && test(at + 1)) at++;
      const [before, after] = [start - 1, at + 1].map((end) => (isShaped(end) ? 0 : END_INSET));
      found.push([start + before, at + 1 - start - before - after]);
    }
    return found;
  }
  function add(column: number, row: number, columns: number, rows: number, isOneWay = false): void {
    const { x, y, tileWidth, tileHeight } = grid;
    runs.push({
      x: x + column * tileWidth,
      y: y + row * tileHeight,
      width: columns * tileWidth,
      height: rows * tileHeight,
      isOneWay,
    });
  }

  for (let row = Math.max(first.row, -1); row <= Math.min(last.row, grid.rows); row++) {
    const along = (test: (column: number) => boolean): number[][] =>
      stretches(first.column, last.column, grid.columns, test, (column) =>
        isShapedAt(terrain, column, row),
      );
    const isFace = (column: number): boolean =>
      solid(column, row) && !(solid(column, row - 1) && solid(column, row + 1));
    for (const [start, length] of along(isFace)) add(start, row, length, 1);
    for (const [start, length] of along((column) => isOneWayAt(terrain, column, row)))
      add(start, row, length, 1, true);
  }
  for (
    let column = Math.max(first.column, -1);
    column <= Math.min(last.column, grid.columns);
    column++
  ) {
    const isFace = (row: number): boolean =>
      solid(column, row) && !(solid(column - 1, row) && solid(column + 1, row));
    const isShaped = (row: number): boolean => isShapedAt(terrain, column, row);
    for (const [start, length] of stretches(first.row, last.row, grid.rows, isFace, isShaped))
      add(column, start, 1, length);
  }
  return runs;
}
