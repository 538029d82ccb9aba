import type { Vector } from '@playhead/core';

/** A place in a 2.5D world: `x` and `y` on the ground, as in `Position`, and `z` above it. */
export interface Point3 extends Vector {
  readonly z: number;
}

/** Where a point is drawn, in view units from the middle of the view. */
export interface ProjectedPoint extends Vector {
  /** View units for each world unit, there. */
  readonly scale: number;
}

/** A camera that looks at a 2.5D world. */
export interface Projection {
  /** The view's height in view units. A `Space` keeps it up to date. */
  viewHeight: number;
  /** The depth before which nothing is drawn. */
  readonly near: number;
  /** Where the world is seen from. It decides what hides what. */
  eye(): Point3;
  /** How far away a point is, along the line of sight. */
  depthOf(point: Point3): number;
  /** Where a point is drawn. It means something only from the `near` depth on. */
  toView(point: Point3): ProjectedPoint;
  /** The place on the ground that is drawn at a point, unless that point shows the sky. */
  toGround(point: Vector): Vector | undefined;
  /** A place on the ground, straight ahead, at the given depth. */
  groundAt(depth: number): Point3;
  /** How far the picture is turned anticlockwise, in radians. */
  readonly roll: number;
}

/** The part of a polygon that lies at or past the near depth. */
export function clipToNear(camera: Projection, corners: readonly Point3[]): readonly Point3[] {
  if (corners.every((corner) => camera.depthOf(corner) >= camera.near)) return corners;
  const past = corners.map((corner) => camera.depthOf(corner) - camera.near);
  const kept: Point3[] = [];
  corners.forEach((from, i) => {
    const next = (i + 1) % corners.length;
    if (past[i] >= 0) kept.push(from);
    if (past[i] >= 0 !== past[next] >= 0) {
      kept.push(between(from, corners[next], past[i] / (past[i] - past[next])));
    }
  });
  return kept;
}

/** The point `fraction` of the way from one to another. */
function between(from: Point3, to: Point3, fraction: number): Point3 {
  return {
    x: from.x + (to.x - from.x) * fraction,
    y: from.y + (to.y - from.y) * fraction,
    z: from.z + (to.z - from.z) * fraction,
  };
}
