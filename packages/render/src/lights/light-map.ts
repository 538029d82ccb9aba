import type { Rectangle, TileGrid } from '@playhead/core';
import { type LightField, overlapOf, type TexelBlock } from './light-field';

/** The map's sides are multiples of this, so that a shake or a slow zoom seldom changes its size. */
const GRAIN = 8;
const ORIGIN = { x: 0, y: 0 };

/** The texels that cover an area, with at most about `most` along `span` units, in line with any tiles. */
export function texelsOver(
  area: Rectangle,
  span: number,
  most: number,
  grid: TileGrid | undefined,
): TexelBlock {
  const unit = grid?.tileWidth ?? 1;
  const texel = unit * 2 ** Math.ceil(Math.log2(span / most / unit));
  const origin = grid ?? ORIGIN;
  // The outermost texels lie out of sight, since smoothing fades them.
  const count = (length: number): number => Math.ceil((length / texel + 4) / GRAIN) * GRAIN;
  return {
    origin,
    texel,
    left: Math.floor((area.x - origin.x) / texel) - 1,
    top: Math.floor((area.y - origin.y) / texel) - 1,
    columns: count(area.width),
    rows: count(area.height),
  };
}

function channelsOf(color: number): number[] {
  return [16, 8, 0].map((shift) => ((color >> shift) & 255) / 255);
}

/** The colour of the light on each texel in view. */
export class LightMap {
  /** Red, green and blue: how much of each is still missing, from 0 to 1. */
  private darkness = new Float32Array(0);

  /** Starts a frame, with nothing but the ambient colour. */
  clear({ columns, rows }: TexelBlock, ambient: number): void {
    const length = 3 * columns * rows;
    if (this.darkness.length !== length) this.darkness = new Float32Array(length);
    const { darkness } = this;
    darkness.set(channelsOf(ambient).map((channel) => 1 - channel));
    for (let filled = 3; filled < length; filled *= 2) darkness.copyWithin(filled, 0, filled);
  }

  /** Each light takes away a share of the darkness, so that many together never clip to a flat patch. */
  add(view: TexelBlock, { block, values }: LightField, color: number, intensity: number): void {
    if (!block) return;
    const { darkness } = this;
    const { left, top, columns, rows } = overlapOf(block, view);
    const [red, green, blue] = channelsOf(color);
    for (let row = top; row < top + rows; row++) {
      let from = (row - block.top) * block.columns + left - block.left;
      let to = 3 * ((row - view.top) * view.columns + left - view.left);
      for (const end = from + columns; from < end; from++, to += 3) {
        if (values[from] === 0) continue;
        const amount = Math.min(1, values[from] * intensity);
        darkness[to] *= 1 - amount * red;
        darkness[to + 1] *= 1 - amount * green;
        darkness[to + 2] *= 1 - amount * blue;
      }
    }
  }

  /** Writes the map as opaque pixels. */
  write(pixels: Uint8ClampedArray): void {
    const { darkness } = this;
    for (let from = 0, to = 0; from < darkness.length; from += 3, to += 4) {
      pixels[to] = (255.5 - 255 * darkness[from]) | 0;
      pixels[to + 1] = (255.5 - 255 * darkness[from + 1]) | 0;
      pixels[to + 2] = (255.5 - 255 * darkness[from + 2]) | 0;
      pixels[to + 3] = 255;
    }
  }
}
