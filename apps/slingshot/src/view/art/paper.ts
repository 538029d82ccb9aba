// Scissors and glue: every picture is flat pieces of paper that cast a little shadow.

import type { Vector } from '@playhead/core';
import {
  drawn,
  fillPath,
  fillRadial,
  type Paint,
  type TextureShape,
  type TextureSource,
  withShadow,
} from '@playhead/render';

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
  const fill = (): void => fillPath(context, shape, paper);
  if (lift > 0)
    withShadow(context, { color: '#160a3080', blur: 1.6 * lift, drop: 0.4 * lift }, fill);
  else fill();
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

/** A drawing and its size. The stage bakes it into a texture, and a page into a canvas. */
export interface Picture extends TextureShape {
  readonly paint: Paint;
}

/** A picture that is drawn in world coordinates, with the place of its middle. */
export type Mural = Picture & Vector;

/** The picture of whatever `paint` draws within `margin` of these points. */
export function mural(points: readonly Vector[], margin: number, paint: Paint): Mural {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [left, right, top, bottom] = [xs, ys].flatMap((all) => [
    Math.min(...all),
    Math.max(...all),
  ]);
  const [x, y] = [(left + right) / 2, (top + bottom) / 2];
  return {
    x,
    y,
    width: right - left + 2 * margin,
    height: bottom - top + 2 * margin,
    paint: (context) => placed(context, { x: -x, y: -y }, () => paint(context)),
  };
}

export function square(size: number, paint: Paint, detail = 1): Picture {
  return { width: size, height: size, detail, paint };
}

export function sourceOf(picture: Picture): TextureSource {
  return drawn(picture, picture.paint);
}

/** Paints a picture straight onto a canvas, with its anchor at a place. */
export function stamp(context: Context, picture: Picture, { x, y }: Vector): void {
  const { width, height, anchor = { x: 0.5, y: 0.5 } } = picture;
  placed(context, { x: x + (0.5 - anchor.x) * width, y: y + (0.5 - anchor.y) * height }, () =>
    within(context, card(width, height, 0), () => picture.paint(context)),
  );
}
