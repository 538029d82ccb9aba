import { polar, TAU } from '@playhead/core';
import {
  ellipsePath,
  fillPath,
  polygonPath,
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
