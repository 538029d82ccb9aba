import { cos, type ImageStamp, sin, type Vector } from '@playhead/core';

export type Matrix = ImageStamp['matrix'];

/** How every other row or column of a hexagonal or staggered map is moved along by half a cell. */
export interface Stagger {
  /** With `x`, columns are moved down; with `y`, rows are moved to the right. */
  readonly axis: 'x' | 'y';
  /** Which of them are moved, counting from 0. */
  readonly index: 'odd' | 'even';
  /** The length of a hexagon's straight sides, in pixels; 0 for a diamond. */
  readonly side: number;
}

/** The measures that decide where a map's cells are. */
export interface Layout {
  /** `orthogonal`, `isometric`, `staggered`, `hexagonal`, or whatever else the file says. */
  readonly orientation: string;
  /** In tiles, as is `height`. The tiles of an infinite map may lie anywhere: see a layer's `bounds`. */
  readonly width: number;
  readonly height: number;
  /** In pixels, as is `tileHeight`. */
  readonly tileWidth: number;
  readonly tileHeight: number;
  /** Only a hexagonal or staggered map has it. */
  readonly stagger?: Stagger;
}

/** Tiled measures an isometric map's ground in square cells, as long as a tile is high. */
export function project(layout: Layout, { x, y }: Vector): Vector {
  if (layout.orientation !== 'isometric') return { x, y };
  const { height, tileWidth, tileHeight } = layout;
  return { x: (((x - y) / tileHeight + height) * tileWidth) / 2, y: (x + y) / 2 };
}

/** From where an isometric map is drawn, back to its ground. */
export function unproject({ height, tileWidth, tileHeight }: Layout, { x, y }: Vector): Vector {
  const aside = (x / tileWidth - height / 2) * tileHeight;
  return { x: y + aside, y: y - aside };
}

/** Turns about the origin, then moves it to a point. */
export function turnedAt({ x, y }: Vector, angle: number): Matrix {
  return [cos(angle), sin(angle), -sin(angle), cos(angle), x, y];
}

export function transform([a, b, c, d, e, f]: Matrix, { x, y }: Vector): Vector {
  return { x: a * x + c * y + e, y: b * x + d * y + f };
}

/** The matrix that does `inner`, then `outer`. */
export function compose(outer: Matrix, inner: Matrix): Matrix {
  const [a, b, c, d] = outer;
  const [p, q, r, s, x, y] = inner;
  const origin = transform(outer, { x, y });
  return [a * p + c * q, b * p + d * q, a * r + c * s, b * r + d * s, origin.x, origin.y];
}
