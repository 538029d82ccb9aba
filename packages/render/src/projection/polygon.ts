import type { Vector } from '@playhead/core';
import { clipToNear, type Point3, type Projection } from './projection';

/** A polygon as it is drawn, cut at the near depth. It has no corners if none of it is in front. */
export function projectPolygon(camera: Projection, corners: readonly Point3[]): Vector[] {
  return clipToNear(camera, corners).map((corner) => camera.toView(corner));
}

/** Whether a polygon on the screen goes clockwise, as a face does that is turned to the camera. */
export function isClockwise(points: readonly Vector[]): boolean {
  let area = 0;
  points.forEach((from, i) => {
    const to = points[(i + 1) % points.length];
    area += from.x * to.y - to.x * from.y;
  });
  return area > 1e-6;
}
