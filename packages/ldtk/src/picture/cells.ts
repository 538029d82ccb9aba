import {
  type ColorFill,
  cellArea,
  cellsWithin,
  type ImageStamp,
  type Rectangle,
  tileAt,
} from '@playhead/core';
import { once } from '../file/once';
import { gridOf, type Layer, placeTile } from '../level/layer';

/** The side, in pixels, of the squares that tiles are sorted into. */
const SQUARE = 256;

/** The index of each tile, by the square that holds its top left corner. */
function sortIntoSquares({ tiles }: Layer): Map<number, Map<number, number[]>> {
  const rows = new Map<number, Map<number, number[]>>();
  for (const [index, { px }] of tiles.entries()) {
    const [x, y] = px.map((value) => Math.floor(value / SQUARE) * SQUARE);
    const row = rows.get(y) ?? new Map<number, number[]>();
    const square = row.get(x) ?? [];
    square.push(index);
    rows.set(y, row.set(x, square));
  }
  return rows;
}

/** Gives a function from an area to the layer's tiles that reach into it, back to front. */
export function tileStamper(layer: Layer): (area: Rectangle) => ImageStamp[] {
  const { image, tileset, tiles, corner, tileShift } = layer;
  if (!image || !tileset) return () => [];
  const size = tileset.tileGridSize;
  const squares = once(() => sortIntoSquares(layer));

  function near<T>(all: Map<number, T>, start: number, length: number): T[] {
    return [...all].flatMap(([place, each]) =>
      place < start + length && place + SQUARE + size > start ? [each] : [],
    );
  }

  return ({ x, y, width, height }) => {
    const left = x - corner.x - tileShift.x;
    const top = y - corner.y - tileShift.y;
    return near(squares(), top, height)
      .flatMap((row) => near(row, left, width).flat())
      .sort((a, b) => a - b)
      .map((index) => tiles[index])
      .filter(({ px }) => px[0] < left + width && px[0] + size > left)
      .filter(({ px }) => px[1] < top + height && px[1] + size > top)
      .map((tile) => {
        const { at, flip } = placeTile(layer, tile);
        const source = { x: tile.src[0], y: tile.src[1], width: size, height: size };
        return { image, source, matrix: [flip.x, 0, 0, flip.y, at.x, at.y], opacity: tile.a };
      });
  };
}

/** An IntGrid that has no tileset, in the colours of its values. */
export function fillCells(layer: Layer, area: Rectangle): ColorFill[] {
  if (!layer.values || layer.tileset) return [];
  const grid = gridOf(layer, layer.values);
  const colors = new Map(layer.definition.intGridValues.map(({ value, color }) => [value, color]));
  return cellsWithin(grid, area).flatMap(({ column, row }) => {
    const color = colors.get(tileAt(grid, column, row));
    return color ? { ...cellArea(grid, column, row), color, opacity: 1 } : [];
  });
}
