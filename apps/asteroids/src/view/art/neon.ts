export type Point = readonly [x: number, y: number];

/** How far a line's halo reaches, which a texture must leave room for. */
export const HALO = 12;

export function pathThrough(points: readonly Point[], isClosed = true): Path2D {
  const path = new Path2D();
  for (const [x, y] of points) path.lineTo(x, y);
  if (isClosed) path.closePath();
  return path;
}

/** Strokes a path as a vector display would: a soft halo, the colour, and a white-hot core. */
export function neon(
  context: CanvasRenderingContext2D,
  path: Path2D,
  color: string,
  width = 2.6,
): void {
  context.save();
  context.lineJoin = 'round';
  context.lineCap = 'round';
  context.strokeStyle = color;
  // Stacked strokes are much cheaper than a blur, and rocks are painted in mid-play.
  for (const share of [1, 0.72, 0.5, 0.33, 0.2]) {
    context.globalAlpha = 0.03 + 0.11 * (1 - share) ** 2;
    context.lineWidth = width + (2 * HALO - width) * share * Math.min(1, width / 2.6);
    context.stroke(path);
  }
  context.globalAlpha = 1;
  context.lineWidth = width;
  context.stroke(path);
  context.globalAlpha = 0.75;
  context.strokeStyle = '#fff';
  context.lineWidth = width * 0.35;
  context.stroke(path);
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
  const gradient = context.createRadialGradient(x, y, 0, x, y, radius);
  for (const [stop, alpha] of [
    [0, 'ff'],
    [0.3, '80'],
    [0.65, '1c'],
    [1, '00'],
  ] as const) {
    gradient.addColorStop(stop, color + alpha);
  }
  context.save();
  context.globalAlpha = strength;
  context.fillStyle = gradient;
  context.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
  context.restore();
}
