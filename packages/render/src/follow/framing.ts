import type { ReadonlyWorld, Rectangle, Vector } from '@playhead/core';
import { damp } from '../animation/damp';
import { extentOf } from '../camera/camera';
import type { Stage } from '../stage/stage';

/** The least and the most that a coordinate may be. */
export type Span = readonly [least: number, most: number];

const ANYWHERE: Span = [-Infinity, Infinity];

/** Makes up about two thirds of the way in `lag` seconds, or all of it at once if that is 0. */
export function eased(from: number, to: number, dt: number, lag: number): number {
  return lag > 0 ? damp(from, to, 1 / lag, dt) : to;
}

/** A vector turned clockwise. */
export function turned({ x, y }: Vector, angle: number): Vector {
  const cos = Math.cos(angle);
  const sin = Math.sin(angle);
  return { x: x * cos - y * sin, y: x * sin + y * cos };
}

function spanOf(start: number, length: number, view: number): Span {
  const margin = Math.min(view, length) / 2;
  return [start + margin, start + length - margin];
}

/** Where the camera may be, at its zoom and angle, without showing anything beyond `bounds`. */
export function allowedCentres(
  { camera, size, world }: Stage,
  bounds: Rectangle | ((world: ReadonlyWorld) => Rectangle) | undefined,
): Record<keyof Vector, Span> {
  const area = typeof bounds === 'function' ? bounds(world) : bounds;
  if (!area) return { x: ANYWHERE, y: ANYWHERE };
  const { width, height } = extentOf(size, camera);
  return { x: spanOf(area.x, area.width, width), y: spanOf(area.y, area.height, height) };
}
