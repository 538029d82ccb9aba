import type { Vector } from '@playhead/core';
import type { Piece } from '../engine/piece';

/** Pieces that will be within this many units of each other get rows, and rest and wake together. */
export const NEAR = 0.5;
/**
 * Corners that overlap by less than this many units slide past each other. A resting body lies a
 * little way into its floor, and would otherwise catch on the next piece of it.
 */
export const GRAZE = 0.25;

/** A place on each of two pieces, and how far apart they are along the normal. */
export class Meeting {
  ax = 0;
  ay = 0;
  bx = 0;
  by = 0;
  gap = 0;
}

/** Where two pieces touch, or are about to. */
export class Manifold {
  /** The normal, from the first piece to the second. */
  x = 0;
  y = 0;
  count = 0;
  readonly points = [new Meeting(), new Meeting()];

  begin(x: number, y: number): void {
    this.x = x;
    this.y = y;
    this.count = 0;
  }

  add(ax: number, ay: number, bx: number, by: number, gap: number): void {
    const point = this.points[this.count++];
    point.ax = ax;
    point.ay = ay;
    point.bx = bx;
    point.by = by;
    point.gap = gap;
  }

  /** Swaps the pieces. The points keep their order along the tangent, by which their forces are kept. */
  flip(): void {
    const { count, points } = this;
    if (count === 2) points.reverse();
    this.begin(-this.x, -this.y);
    for (let i = 0; i < count; i++) {
      const { ax, ay, bx, by, gap } = points[i];
      this.add(bx, by, ax, ay, gap);
    }
  }
}

/**
 * Whether a chain's corner sticks out in a direction, to within the sine `tolerance`. If the next
 * edge reaches further that way, the corner is inside the surface and must not be felt.
 */
export function sticksOut(
  edge: Piece,
  corner: number,
  { x, y }: Vector,
  tolerance: number,
): boolean {
  const next = edge.neighbours[corner];
  if (!next) return true;
  return next.normalY(corner) * x - next.normalX(corner) * y <= tolerance;
}
