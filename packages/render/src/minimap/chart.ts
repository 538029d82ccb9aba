import { cellAt, type Rectangle, type TileGrid, tileAt } from '@playhead/core';
import type { Size } from '../viewport/viewport';

/** A larger map is sampled. */
const MOST_PIXELS = 256;

/** The picture of a part of a grid: a pixel for each cell, or for each square of `step` cells a side. */
export interface Chart extends Size {
  readonly column: number;
  readonly row: number;
  readonly step: number;
  /** What it covers of the world. */
  readonly area: Rectangle;
}

/** The chart of the whole cells nearest to `wanted`, or of the whole grid. */
export function chartOf(grid: TileGrid, wanted: Rectangle | undefined): Chart {
  const { tileWidth, tileHeight } = grid;
  const middleOfFirst = wanted && { x: wanted.x + tileWidth / 2, y: wanted.y + tileHeight / 2 };
  const { column, row } = cellAt(grid, middleOfFirst ?? grid);
  const columns = Math.max(1, wanted ? Math.round(wanted.width / tileWidth) : grid.columns);
  const rows = Math.max(1, wanted ? Math.round(wanted.height / tileHeight) : grid.rows);
  const step = Math.ceil(Math.max(columns, rows) / MOST_PIXELS);
  const [width, height] = [Math.ceil(columns / step), Math.ceil(rows / step)];
  const area = {
    x: grid.x + column * tileWidth,
    y: grid.y + row * tileHeight,
    width: width * step * tileWidth,
    height: height * step * tileHeight,
  };
  return { column, row, step, width, height, area };
}

/** Writes a chart's pixels. A cell with no colour is left clear. */
export function paintChart(
  pixels: Uint8ClampedArray,
  grid: TileGrid,
  chart: Chart,
  colorOf: (tile: number, column: number, row: number) => number | undefined,
): void {
  const words = new DataView(pixels.buffer);
  for (let y = 0, at = 0; y < chart.height; y++) {
    const row = chart.row + y * chart.step;
    for (let x = 0; x < chart.width; x++, at += 4) {
      const column = chart.column + x * chart.step;
      const color = colorOf(tileAt(grid, column, row), column, row);
      words.setUint32(at, color === undefined ? 0 : (color << 8) | 255);
    }
  }
}
