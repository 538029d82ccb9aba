import type { Vector } from '../../maths/geometry';

/**
 * A box round the origin, padded by a radius. Circles and boxes are both such shapes, and two of them
 * overlap exactly where the offset between their centres lies inside the sum of the two.
 */
export interface RoundedBox {
  readonly halfWidth: number;
  readonly halfHeight: number;
  readonly radius: number;
}

/** Whether the point is inside. One on the edge is not. */
export function contains({ halfWidth, halfHeight, radius }: RoundedBox, point: Vector): boolean {
  return isWithin(Math.abs(point.x) - halfWidth, Math.abs(point.y) - halfHeight, radius);
}

/** The same test, for a point that is `x` and `y` beyond the unpadded box's sides. */
export function isWithin(x: number, y: number, radius: number): boolean {
  if (x < 0) return y < radius;
  if (y < 0) return x < radius;
  return x * x + y * y < radius * radius;
}

function enterBox(halfWidth: number, halfHeight: number, from: Vector, way: Vector): number {
  let enter = 0;
  let leave = 1;
  for (const [start, speed, half] of [
    [from.x, way.x, halfWidth],
    [from.y, way.y, halfHeight],
  ]) {
    if (speed === 0) {
      if (Math.abs(start) >= half) return Infinity;
      continue;
    }
    const near = -Math.sign(speed) * half;
    enter = Math.max(enter, (near - start) / speed);
    leave = Math.min(leave, (-near - start) / speed);
  }
  // A box of no thickness is still crossed; a path that only ends or starts on an edge doesn't enter.
  return enter <= leave && enter < 1 && leave > 0 ? enter : Infinity;
}

function enterCircle(radius: number, x: number, y: number, way: Vector): number {
  const length = way.x * way.x + way.y * way.y;
  const towards = -(x * way.x + y * way.y);
  const depth = towards * towards - length * (x * x + y * y - radius * radius);
  if (depth <= 0 || towards <= 0) return Infinity;
  const time = Math.max(0, (towards - Math.sqrt(depth)) / length);
  return time < 1 ? time : Infinity;
}

/** How far along `way`, from 0 to 1, a point starting at `from` first is inside; Infinity if never. */
export function entryTime(box: RoundedBox, from: Vector, way: Vector): number {
  if (contains(box, from)) return 0;
  const { halfWidth, halfHeight, radius } = box;
  if (halfWidth === 0 && halfHeight === 0) return enterCircle(radius, from.x, from.y, way);
  return Math.min(
    enterBox(halfWidth + radius, halfHeight, from, way),
    enterBox(halfWidth, halfHeight + radius, from, way),
    enterCircle(radius, from.x - halfWidth, from.y - halfHeight, way),
    enterCircle(radius, from.x + halfWidth, from.y - halfHeight, way),
    enterCircle(radius, from.x - halfWidth, from.y + halfHeight, way),
    enterCircle(radius, from.x + halfWidth, from.y + halfHeight, way),
  );
}
