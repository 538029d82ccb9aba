import type { Vector } from '@playhead/core';
import type { Point3 } from './projection';

/** A point as a camera sees it, in world units. */
export interface Seen {
  readonly right: number;
  readonly down: number;
  readonly depth: number;
  /** Along the ground, the way that the camera faces. */
  readonly ahead: number;
}

/** Where a camera is and which way it looks. */
export interface Pose extends Point3 {
  readonly yaw: number;
  readonly pitch: number;
}

/**
 * Turns a point into a camera's own axes. The camera's place is taken off first, in double
 * precision, so that only small numbers reach the GPU however far the world runs.
 */
export function seenFrom({ x, y, z, yaw, pitch }: Pose, point: Point3): Seen {
  const { x: right, y: behind } = rotate({ x: point.x - x, y: point.y - y }, -yaw);
  const below = z - point.z;
  const cos = Math.cos(pitch);
  const sin = Math.sin(pitch);
  return {
    right,
    down: below * cos + behind * sin,
    depth: below * sin - behind * cos,
    ahead: -behind,
  };
}

/** The place on the ground that is so far to a camera's right, and so far ahead of it. */
export function groundFrom({ x, y, yaw }: Pose, right: number, ahead: number): Point3 {
  const offset = rotate({ x: right, y: -ahead }, yaw);
  return { x: x + offset.x, y: y + offset.y, z: 0 };
}

/** The place on the ground straight ahead of a camera, at a depth. */
export function groundAtDepth(pose: Pose, depth: number): Point3 {
  return groundFrom(pose, 0, (depth - pose.z * Math.sin(pose.pitch)) / Math.cos(pose.pitch));
}

/** Turns a vector clockwise, with y down. */
export function rotate(vector: Vector, angle: number): Vector {
  if (angle === 0) return vector;
  const cos = Math.cos(angle);
  const sin = Math.sin(angle);
  return { x: vector.x * cos - vector.y * sin, y: vector.x * sin + vector.y * cos };
}
