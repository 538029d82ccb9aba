import type { Vector } from '@playhead/core';
import { clipToNear, type Point3, type Projection } from './projection';

const ORIGIN = { x: 0, y: 0, z: 0 };
const placed = { x: 0, y: 0, z: 0 };

/**
 * A polygon as it is drawn, with its corners measured from `origin`. It is cut at the near depth,
 * and has no corners if none of it is in front.
 */
export function projectPolygon(
  camera: Projection,
  corners: readonly Point3[],
  { x, y, z }: Point3 = ORIGIN,
): Vector[] {
  const points: Vector[] = [];
  for (let i = 0; i < corners.length; i++) {
    placed.x = x + corners[i].x;
    placed.y = y + corners[i].y;
    placed.z = z + corners[i].z;
    if (!(camera.depthOf(placed) >= camera.near)) {
      const all = corners.map((at) => ({ x: x + at.x, y: y + at.y, z: z + at.z }));
      return clipToNear(camera, all).map((corner) => camera.toView(corner));
    }
    points.push(camera.toView(placed));
  }
  return points;
}

/** Whether a polygon on the screen goes clockwise, as a face does that is turned to the camera. */
export function isClockwise(points: readonly Vector[]): boolean {
  let area = 0;
  for (let i = 0, last = points.length - 1; i < points.length; last = i++) {
    area += points[last].x * points[i].y - points[i].x * points[last].y;
  }
  return area > 1e-6;
}
