// An upright box meets a convex polygon exactly where its centre crosses the last of the polygon's
// faces, each moved out by the box's own extent. So every test here is a walk over the faces.

import { type Entity, hypot, type Vector } from '@playhead/core';
import { edgesOf, type Polygon } from '../shape/polygon';
import type { Box } from '../tiles/terrain';

/** A line that a polygon lies wholly behind: its outward normal, and its distance from the origin. */
export interface Face extends Vector {
  readonly offset: number;
}

/** A convex piece of a body or of a tile's shape. Its corners and faces are measured from `x` and `y`. */
export interface Obstacle extends Vector {
  readonly corners: Polygon;
  /** One for each of the {@link SIDES}, and then those that slant. */
  readonly faces: readonly Face[];
  readonly isOneWay: boolean;
  readonly body?: Entity;
}

/** Up, left, right and down. */
export const SIDES: readonly Vector[] = [
  { x: 0, y: -1 },
  { x: -1, y: 0 },
  { x: 1, y: 0 },
  { x: 0, y: 1 },
];

/** A box may lie this far in an obstacle unnoticed, so that flush pieces have no seam. */
export const SKIN = 1e-6;
/** A box that lies deeper than this is inside, and is free to move until it is out. */
const INSIDE = 100 * SKIN;

// Derived from the corners alone, which never change.
const knownFaces = new WeakMap<Polygon, Face[]>();

export function dot(a: Vector, b: Vector): number {
  return a.x * b.x + a.y * b.y;
}

function facesOf(corners: Polygon): Face[] {
  const slanting = edgesOf(corners)
    .filter(([from, to]) => from.x !== to.x && from.y !== to.y)
    .map(([from, to]) => {
      const length = hypot(to.x - from.x, to.y - from.y);
      return { x: (to.y - from.y) / length, y: (from.x - to.x) / length };
    });
  return [...SIDES, ...slanting].map((normal) => ({
    ...normal,
    offset: Math.max(...corners.map((corner) => dot(corner, normal))),
  }));
}

export function createObstacle(
  corners: Polygon,
  { x, y }: Vector,
  isOneWay: boolean,
  body?: Entity,
): Obstacle {
  const faces = knownFaces.get(corners) ?? facesOf(corners);
  knownFaces.set(corners, faces);
  return { x, y, corners, faces, isOneWay, body };
}

/** How far a box is clear of one face; negative behind it. */
export function gapOver(obstacle: Obstacle, face: Face, box: Box): number {
  const extent = (Math.abs(face.x) * box.width + Math.abs(face.y) * box.height) / 2;
  return face.x * (box.x - obstacle.x) + face.y * (box.y - obstacle.y) - face.offset - extent;
}

/** The face that a box is furthest clear of, or least far behind. Of equals, the one that looks up. */
export function nearestFace(obstacle: Obstacle, box: Box): Face {
  return obstacle.faces.reduce((best, face) => {
    const lead = gapOver(obstacle, face, box) - gapOver(obstacle, best, box);
    return lead > SKIN || (lead > -SKIN && face.y < best.y) ? face : best;
  });
}

export function overlaps(obstacle: Obstacle, box: Box): boolean {
  return obstacle.faces.every((face) => gapOver(obstacle, face, box) < -2 * SKIN);
}

/** The face by which a box enters an obstacle on its way, if it does. */
export function entryFace(obstacle: Obstacle, box: Box, way: Vector): Face | undefined {
  let entry: Face | undefined;
  let enters = -Infinity;
  let leaves = Infinity;
  for (const face of obstacle.faces) {
    const gap = gapOver(obstacle, face, box) + SKIN;
    const closing = -dot(face, way);
    if (gap >= 0 && gap >= closing) return undefined;
    if (closing < 0) {
      leaves = Math.min(leaves, gap / closing);
    } else if (closing > 0 && gap > -INSIDE && gap / closing > enters) {
      enters = gap / closing;
      entry = face;
    }
  }
  const isBlocked = entry && enters < leaves && (!obstacle.isOneWay || entry.y < -SKIN);
  return isBlocked ? entry : undefined;
}

/** How far a box that overlaps an obstacle must go in a direction to be out of it. */
export function exitDistance(obstacle: Obstacle, box: Box, direction: Vector): number {
  const ahead = obstacle.faces.filter((face) => dot(face, direction) > 0);
  return Math.min(...ahead.map((face) => -gapOver(obstacle, face, box) / dot(face, direction)));
}
