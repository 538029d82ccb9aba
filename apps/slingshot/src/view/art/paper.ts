// Scissors and glue: every picture is flat pieces of paper that cast a little shadow.

import type { Vector } from '@playhead/core';
import { fillPath, fillRadial, withShadow } from '@playhead/render';

export type Context = CanvasRenderingContext2D;

export function card(width: number, height: number, rounding: number): Path2D {
  const path = new Path2D();
  path.roundRect(-width / 2, -height / 2, width, height, rounding);
  return path;
}

/** Glues down a piece. With a `lift` it stands that far off what is behind it. */
export function glue(
  context: Context,
  shape: Path2D | string,
  paper: string | CanvasGradient,
  lift = 0,
): void {
  const color = lift > 0 ? '#160a3080' : 'transparent';
  withShadow(context, { color, blur: 1.6 * lift, drop: 0.4 * lift }, () =>
    fillPath(context, shape, paper),
  );
}

/** Draws only inside a shape. */
export function within(context: Context, shape: Path2D, draw: () => void): void {
  context.save();
  context.clip(shape);
  draw();
  context.restore();
}

/** Draws with the origin moved, turned and scaled. */
export function placed(
  context: Context,
  { x, y, angle = 0, scale = 1 }: Vector & { angle?: number; scale?: number },
  draw: () => void,
): void {
  context.save();
  context.translate(x, y);
  context.rotate(angle);
  context.scale(scale, scale);
  draw();
  context.restore();
}

/** A soft light. `color` is #rrggbb. */
export function glow(context: Context, radius: number, color: string, strength = 'ff'): void {
  fillRadial(context, radius, [
    [0, color + strength],
    [0.35, `${color}40`],
    [1, `${color}00`],
  ]);
}
