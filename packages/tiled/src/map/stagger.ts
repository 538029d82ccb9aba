import { type Cell, modulo, type Vector } from '@playhead/core';
import type { Layout, Stagger } from './geometry';

/** Half of the distance at which the pattern of cells repeats, each way, in whole pixels as in Tiled. */
export function stepsOf({ tileWidth, tileHeight }: Layout, { axis, side }: Stagger): Vector {
  return {
    x: Math.max(1, Math.floor((tileWidth + (axis === 'x' ? side : 0)) / 2)),
    y: Math.max(1, Math.floor((tileHeight + (axis === 'y' ? side : 0)) / 2)),
  };
}

/** Whether a row or a column is one of those that are moved along by half a cell. */
export function isShifted({ index }: Stagger, line: number): boolean {
  return modulo(line, 2) === (index === 'odd' ? 1 : 0);
}

/** The middle of a hexagon or a diamond. */
export function staggeredCentre(layout: Layout, stagger: Stagger, { column, row }: Cell): Vector {
  const { x, y } = stepsOf(layout, stagger);
  const along = (cell: number, line: number): number =>
    2 * cell + (isShifted(stagger, line) ? 2 : 1);
  const half = stagger.side / 2;
  return stagger.axis === 'x'
    ? { x: (column + 1) * x - half, y: along(row, column) * y }
    : { x: along(column, row) * x, y: (row + 1) * y - half };
}

/** The hexagon or diamond that holds a point. */
export function staggeredCellAt(layout: Layout, stagger: Stagger, point: Vector): Cell {
  const steps = stepsOf(layout, stagger);
  const across = stagger.axis;
  const along = across === 'x' ? 'y' : 'x';
  const line = Math.floor(point[across] / steps[across]);
  const halves = (each: number): number =>
    point[along] / steps[along] - (isShifted(stagger, each) ? 1 : 0);
  // A line of cells starts with their points, between which those of the line before reach in.
  const depth = point[across] - line * steps[across];
  const edge = Math.abs(modulo(halves(line), 2) - 1) * (steps[across] - stagger.side);
  const found = depth < edge ? line - 1 : line;
  const cell = Math.floor(halves(found) / 2);
  return across === 'x' ? { column: found, row: cell } : { column: cell, row: found };
}
