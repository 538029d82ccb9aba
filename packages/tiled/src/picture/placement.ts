import { type Rectangle, TAU } from '@playhead/core';
import type { Flips } from '../cells/flips';
import { compose, type Layout, type Matrix, transform, turnedAt } from '../map/geometry';
import { staggeredCentre, stepsOf } from '../map/stagger';
import type { Tileset } from '../tileset/tileset';

export type Size = Pick<Rectangle, 'width' | 'height'>;

/** The box that a cell's tile fills. One larger than the cell grows up and to the right. */
export function boxInCell(
  map: Layout,
  column: number,
  row: number,
  tileset: Tileset,
  tile: Size,
): Rectangle {
  const { tileWidth, tileHeight } = map;
  const { width, height } = tileset.fitsGrid ? { width: tileWidth, height: tileHeight } : tile;
  if (map.stagger) {
    const { axis, side } = map.stagger;
    const { x, y } = staggeredCentre(map, map.stagger, { column, row });
    const steps = stepsOf(map, map.stagger);
    const left = x - steps.x + (axis === 'x' ? side / 2 : 0);
    const bottom = y + steps.y - (axis === 'y' ? side / 2 : 0);
    return { x: left, y: bottom - height, width, height };
  }
  const isIsometric = map.orientation === 'isometric';
  const left = isIsometric ? (column - row + map.height - 1) / 2 : column;
  const top = isIsometric ? (column + row) / 2 : row;
  return { x: left * tileWidth, y: (top + 1) * tileHeight - height, width, height };
}

/** Takes a tile's own pixels into a box: scaled, flipped, and shifted by its tileset's offset. */
export function fitInBox(box: Rectangle, tileset: Tileset, tile: Size, flips: Flips): Matrix {
  let scaleX = box.width / tile.width;
  let scaleY = box.height / tile.height;
  if (tileset.keepsAspect) scaleX = scaleY = Math.min(scaleX, scaleY);
  // A box on its side keeps its bottom left corner.
  const shift = flips.flipDiagonal ? (box.height - box.width) / 2 : 0;
  const x = box.x + box.width / 2 + tileset.offset.x * scaleX + shift;
  const y = box.y + box.height / 2 + tileset.offset.y * scaleY + shift;
  const across = flips.flipX ? -1 : 1;
  const down = flips.flipY ? -1 : 1;
  const [a, b, c, d] = flips.flipDiagonal
    ? [0, down * scaleX, across * scaleY, 0]
    : [across * scaleX, 0, 0, down * scaleY];
  return [
    a,
    b,
    c,
    d,
    x - (a * tile.width + c * tile.height) / 2,
    y - (b * tile.width + d * tile.height) / 2,
  ];
}

/** As `fitInBox`, on a map of any orientation: hexagons turn about their middles, by sixths. */
export function fitOnMap(
  map: Layout,
  box: Rectangle,
  tileset: Tileset,
  tile: Size,
  flips: Flips,
): Matrix {
  if (map.orientation !== 'hexagonal') return fitInBox(box, tileset, tile, flips);
  const upright = fitInBox(box, tileset, tile, { ...flips, flipDiagonal: false });
  const sixths = (flips.flipDiagonal ? 1 : 0) + (flips.turn120 ? 2 : 0);
  if (sixths === 0) return upright;
  const { x, y } = transform(upright, { x: tile.width / 2, y: tile.height / 2 });
  const turn = compose(turnedAt({ x, y }, (sixths * TAU) / 6), [1, 0, 0, 1, -x, -y]);
  return compose(turn, upright);
}
