import { fillRadial, strokePath } from '@playhead/render';

export type Point = readonly [x: number, y: number];

/** How far a line's halo reaches, which a texture must leave room for. */
export const HALO = 12;

/** Strokes a path as a vector display would: a soft halo, the colour, and a white-hot core. */
export function neon(
  context: CanvasRenderingContext2D,
  path: Path2D,
  color: string,
  width = 2.6,
): void {
  context.save();
  // Stacked strokes are much cheaper than a blur, and rocks are painted in mid-play.
  for (const share of [1, 0.72, 0.5, 0.33, 0.2]) {
    context.globalAlpha = 0.03 + 0.11 * (1 - share) ** 2;
    strokePath(context, path, color, width + (2 * HALO - width) * share * Math.min(1, width / 2.6));
  }
  context.globalAlpha = 1;
  strokePath(context, path, color, width);
  context.globalAlpha = 0.75;
  strokePath(context, path, '#fff', width * 0.35);
  context.restore();
}

/** A round light that fades to nothing. `color` is `#rrggbb`. */
export function glow(
  context: CanvasRenderingContext2D,
  [x, y]: Point,
  radius: number,
  color: string,
  strength = 1,
): void {
  context.save();
  context.globalAlpha = strength;
  fillRadial(
    context,
    radius,
    [
      [0, color],
      [0.3, `${color}80`],
      [0.65, `${color}1c`],
      [1, `${color}00`],
    ],
    { x, y },
  );
  context.restore();
}
