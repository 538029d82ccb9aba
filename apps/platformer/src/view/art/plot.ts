import { clamp, easeInOut, lerp } from '@playhead/core';
import type { TextureShape, TextureSource } from '@playhead/render';
import type { Texture } from 'pixi.js';
import { byteAt } from './noise';

/** A picture worked out pixel by pixel. A colour is `#rrggbb` or `#rrggbbaa`; `undefined` is clear. */
export function plot(
  shape: TextureShape,
  colourAt: (x: number, y: number) => string | undefined,
): TextureSource {
  return {
    load: (baker): Texture =>
      baker.bake({ ...shape, resolution: 1 }, (context) => {
        const image = context.createImageData(shape.width, shape.height);
        const words = new DataView(image.data.buffer);
        const parsed = new Map<string, number>();
        for (let index = 0; index < shape.width * shape.height; index++) {
          const colour = colourAt(index % shape.width, Math.floor(index / shape.width));
          if (!colour) continue;
          if (!parsed.has(colour))
            parsed.set(colour, Number.parseInt(colour.slice(1).padEnd(8, 'f'), 16));
          words.setUint32(4 * index, parsed.get(colour) ?? 0);
        }
        context.putImageData(image, 0, 0);
      }),
  };
}

const BAYER = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5];

/** The colour at a fractional place on a ramp, dithered between its two neighbours. */
export function dithered<T>(ramp: readonly T[], place: number, x: number, y: number): T {
  const index = Math.floor(place + (BAYER[(y & 3) * 4 + (x & 3)] + 0.5) / 16);
  return ramp[clamp(index, 0, ramp.length - 1)];
}

function blend(from: number, to: number, t: number): number {
  return lerp(from, to, easeInOut(t));
}

/** Rolling noise from 0 to 1 with about one hill to a unit. It repeats every `period` units of x. */
export function rolling(seed: number, x: number, y = 0, period = 1 << 20): number {
  const left = Math.floor(x);
  const top = Math.floor(y);
  const west = left % period;
  const east = (left + 1) % period;
  const upper = blend(byteAt(seed, west, top), byteAt(seed, east, top), x - left);
  const lower = blend(byteAt(seed, west, top + 1), byteAt(seed, east, top + 1), x - left);
  return blend(upper, lower, y - top) / 255;
}

/** A soft round light, in a few flat rings. */
export function glow(radius: number, colour: string): TextureSource {
  const rings = [undefined, ...['12', '24', '3c', '58'].map((alpha) => colour + alpha)];
  return plot(
    { width: 2 * radius, height: 2 * radius },
    (x, y) => rings[Math.ceil(4 * (1 - Math.hypot(x + 0.5 - radius, y + 0.5 - radius) / radius))],
  );
}
