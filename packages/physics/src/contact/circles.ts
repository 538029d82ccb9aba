import { hypot, type Vector } from '@playhead/core';
import type { Piece } from '../engine/piece';
import { GRAZE, type Manifold, sticksOut } from './manifold';

/** How a circle's centre moves, as seen from a place on another piece. */
function approachOf({ solid }: Piece, at: Vector, circle: Piece): Vector {
  return {
    x: circle.solid.vx - solid.vx + (at.y - solid.y) * solid.spin,
    y: circle.solid.vy - solid.vy - (at.x - solid.x) * solid.spin,
  };
}

function addRim(manifold: Manifold, x: number, y: number, circle: Piece, gap: number): void {
  const { radius } = circle;
  manifold.add(x, y, circle.x(0) - manifold.x * radius, circle.y(0) - manifold.y * radius, gap);
}

/**
 * Meets a circle with a corner, or with another circle's centre. The normal turns as they near, so
 * it is taken at the moment that they will touch: a glancing shot then goes off at the true angle.
 */
function meetPoint(
  manifold: Manifold,
  piece: Piece,
  at: Vector,
  circle: Piece,
  seconds: number,
): void {
  const x = circle.x(0) - at.x;
  const y = circle.y(0) - at.y;
  const distance = hypot(x, y);
  const reach = piece.radius + circle.radius;
  const way = approachOf(piece, at, circle);
  const towards = -(x * way.x + y * way.y);
  let gap = distance - reach;
  if (distance > 0) manifold.begin(x / distance, y / distance);
  else manifold.begin(0, -1);
  if (gap > 0 && towards * seconds > gap * distance) {
    const squared = way.x * way.x + way.y * way.y;
    const time =
      (towards - Math.sqrt(towards * towards - squared * gap * (distance + reach))) / squared;
    // The time is NaN if they will miss each other.
    if (time <= seconds) manifold.begin((x + way.x * time) / reach, (y + way.y * time) / reach);
    const closing = -(way.x * manifold.x + way.y * manifold.y);
    gap = closing * (time <= seconds ? time : 2 * seconds);
  }
  addRim(manifold, at.x + manifold.x * piece.radius, at.y + manifold.y * piece.radius, circle, gap);
}

function heightOver(piece: Piece, side: number, { x, y }: Vector): number {
  return (x - piece.x(side)) * piece.normalX(side) + (y - piece.y(side)) * piece.normalY(side);
}

function meetSide(manifold: Manifold, piece: Piece, side: number, circle: Piece): void {
  const centre = circle.corner(0);
  const x = piece.normalX(side);
  const y = piece.normalY(side);
  const height = heightOver(piece, side, centre);
  manifold.begin(x, y);
  addRim(manifold, centre.x - x * height, centre.y - y * height, circle, height - circle.radius);
}

/** Whether a circle is rolling towards a side that is flush with the floor that it is on. */
function isRollingOnto(piece: Piece, side: number, at: Vector, circle: Piece): boolean {
  const centre = circle.corner(0);
  if (Math.abs(heightOver(piece, side, centre) - circle.radius) > GRAZE) return false;
  const x = piece.normalX(side);
  const y = piece.normalY(side);
  const way = approachOf(piece, at, circle);
  return ((centre.y - at.y) * x - (centre.x - at.x) * y) * (way.y * x - way.x * y) < 0;
}

function meetCorner(
  manifold: Manifold,
  piece: Piece,
  corner: number,
  circle: Piece,
  seconds: number,
): void {
  const at = piece.corner(corner);
  const offset = { x: circle.x(0) - at.x, y: circle.y(0) - at.y };
  if (piece.isEdge && !sticksOut(piece, corner, offset, 0)) return;
  const sides = [corner, (corner + piece.count - 1) % piece.count];
  const flush = sides.find((side) => isRollingOnto(piece, side, at, circle));
  if (flush === undefined) meetPoint(manifold, piece, at, circle, seconds);
  else if (hypot(offset.x, offset.y) < circle.radius) meetSide(manifold, piece, flush, circle);
}

/** Finds where a circle is nearest to a piece of any kind. The normal points at the circle. */
export function meetCircle(manifold: Manifold, piece: Piece, circle: Piece, seconds: number): void {
  const centre = circle.corner(0);
  manifold.count = 0;
  if (piece.radius > 0) {
    meetPoint(manifold, piece, piece.corner(0), circle, seconds);
    return;
  }
  let highest = 0;
  let nearest = -1;
  let least = Infinity;
  for (let side = 0; side < piece.count; side++) {
    const height = heightOver(piece, side, centre);
    if (height > heightOver(piece, highest, centre)) highest = side;
    if (height < 0) continue;
    const x = piece.normalX(side);
    const y = piece.normalY(side);
    const next = piece.after(side);
    const before = (piece.y(side) - centre.y) * x - (piece.x(side) - centre.x) * y;
    const beyond = (centre.y - piece.y(next)) * x - (centre.x - piece.x(next)) * y;
    if (before <= 0 && beyond <= 0) {
      meetSide(manifold, piece, side, circle);
      return;
    }
    const distance = hypot(height, Math.max(before, beyond));
    if (distance >= least) continue;
    least = distance;
    nearest = before > 0 ? side : next;
  }
  if (nearest < 0) meetSide(manifold, piece, highest, circle);
  else meetCorner(manifold, piece, nearest, circle, seconds);
}
