import { polar, TAU } from '@playhead/core';
import {
  ellipsePath,
  fillPath,
  polygonPath,
  strokePath,
  type TextureShape,
  type TextureSource,
} from '@playhead/render';
import type { Texture } from 'pixi.js';

/** Canvas 2D, in world units, with the origin at the texture's centre. */
export type Brush = CanvasRenderingContext2D;

/** Draws the same thing `count` times, turned evenly round the origin. */
export function allRound(brush: Brush, count: number, draw: (index: number) => void): void {
  for (let index = 0; index < count; index++) {
    brush.save();
    brush.rotate((index / count) * TAU);
    draw(index);
    brush.restore();
  }
}

/** Draws something that is the same all the way round for a quarter of the work: one quarter, and its mirror images. */
export function inQuarters(brush: Brush, radius: number, draw: (quarter: Brush) => void): void {
  const scale = brush.getTransform().a;
  const side = Math.ceil(radius * scale);
  const canvas = Object.assign(document.createElement('canvas'), { width: side, height: side });
  const quarter = canvas.getContext('2d') as Brush;
  quarter.scale(scale, scale);
  draw(quarter);
  brush.save();
  brush.imageSmoothingEnabled = false;
  for (let turn = 0; turn < 4; turn++) {
    brush.drawImage(canvas, 0, 0, side / scale, side / scale);
    if (turn % 2 === 0) brush.scale(-1, 1);
    else brush.scale(1, -1);
  }
  brush.restore();
}

/** Fills the band between two circles with colours that run from the inner one to the outer. */
export function fillBand(
  brush: Brush,
  inner: number,
  outer: number,
  colors: readonly string[],
): void {
  const gradient = brush.createRadialGradient(0, 0, inner, 0, 0, outer);
  for (const [index, color] of colors.entries()) {
    gradient.addColorStop(index / (colors.length - 1), color);
  }
  strokePath(brush, ellipsePath(0, 0, (inner + outer) / 2), gradient, outer - inner);
}

/** A closed path round the origin, whose distance from it depends on the direction. */
export function blob(radiusAt: (angle: number) => number, steps = 120): Path2D {
  const angles = Array.from({ length: steps }, (_, step) => (step / steps) * TAU);
  return polygonPath(angles.map((angle) => polar(angle, radiusAt(angle))));
}

/** Fills a circle with a colour, and returns it. */
export function dot(brush: Brush, x: number, y: number, radius: number, color: string): Path2D {
  const circle = ellipsePath(x, y, radius);
  fillPath(brush, circle, color);
  return circle;
}

/** A texture that is not painted until it is first asked for, since most levels never show it. */
export function drawnLater(
  shape: TextureShape,
  paint: (brush: Brush) => void,
): TextureSource<() => Texture> {
  return {
    load(baker): () => Texture {
      let texture: Texture | undefined;
      return () => {
        texture ??= baker.bake(shape, paint);
        return texture;
      };
    },
  };
}
