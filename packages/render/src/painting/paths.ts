import { TAU, type Vector } from '@playhead/core';

/** A circle, or with two radii an ellipse. */
export function ellipsePath(x: number, y: number, radiusX: number, radiusY = radiusX): Path2D {
  const path = new Path2D();
  path.ellipse(x, y, radiusX, radiusY, 0, 0, TAU);
  return path;
}

/** Straight lines through points, each `{ x, y }` or `[x, y]`, and back to the first unless told not to. */
export function polygonPath(
  points: readonly (Vector | readonly number[])[],
  { isClosed = true }: { readonly isClosed?: boolean } = {},
): Path2D {
  const path = new Path2D();
  for (const point of points) {
    if ('x' in point) path.lineTo(point.x, point.y);
    else path.lineTo(point[0], point[1]);
  }
  if (isClosed) path.closePath();
  return path;
}

/** A star round the origin, with one of its `points` straight up. */
export function starPath(points: number, outerRadius: number, innerRadius: number): Path2D {
  return polygonPath(
    Array.from({ length: 2 * points }, (_, i) => {
      const radius = i % 2 ? innerRadius : outerRadius;
      const angle = (i * Math.PI) / points;
      return [Math.sin(angle) * radius, -Math.cos(angle) * radius];
    }),
  );
}
