import { lerp, type Vector } from '@playhead/core';
import type { Projection } from './projection';

/** In view units: how far a straight piece may stray from the curve that it stands for. */
const TOLERANCE = 0.25;

/**
 * Where a line on the ground must be jointed to follow a camera's bend, as shares of its length from
 * 0 to 1. Of the joints between so many equal pieces, those that nobody could see are left out.
 */
export function jointsOf(camera: Projection, from: Vector, to: Vector, pieces: number): number[] {
  const joints = [0];
  function seen(joint: number): Vector | undefined {
    const along = joint / pieces;
    const point = { x: lerp(from.x, to.x, along), y: lerp(from.y, to.y, along), z: 0 };
    return camera.depthOf(point) < camera.near ? undefined : camera.toView(point);
  }
  function divide(
    first: number,
    start: Vector | undefined,
    last: number,
    end: Vector | undefined,
  ): void {
    if (last - first < 2) return;
    const joint = Math.floor((first + last) / 2);
    const middle = seen(joint);
    if (start && middle && end) {
      const across = end.x - start.x;
      const down = end.y - start.y;
      const area = (middle.x - start.x) * down - (middle.y - start.y) * across;
      if (area ** 2 <= TOLERANCE ** 2 * (across ** 2 + down ** 2)) return;
    }
    divide(first, start, joint, middle);
    joints.push(joint / pieces);
    divide(joint, middle, last, end);
  }
  divide(0, seen(0), pieces, seen(pieces));
  joints.push(1);
  return joints;
}
