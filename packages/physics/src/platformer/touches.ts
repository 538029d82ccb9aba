import type { Vector } from '@playhead/core';
import type { Touch } from '../contact/contacts';
import { boxCorners, type Polygon } from '../shape/polygon';
import type { Box } from '../tiles/terrain';
import type { PlatformerMoves } from './components';
import { feelOf, isGround } from './ground';
import { dot, gapOver, nearestFace, type Obstacle, SKIN } from './obstacle';

/** The stretch of `tangent` that a polygon's foremost corners span, as seen along `normal`. */
function spanOf(corners: Polygon, at: Vector, normal: Vector, tangent: Vector): number[] {
  const furthest = Math.max(...corners.map((corner) => dot(corner, normal)));
  const places = corners
    .filter((corner) => dot(corner, normal) > furthest - SKIN)
    .map((corner) => dot(corner, tangent) + dot(at, tangent));
  return [Math.min(...places), Math.max(...places)];
}

function touchOf(obstacle: Obstacle, box: Box): Touch | undefined {
  const face = nearestFace(obstacle, box);
  const gap = gapOver(obstacle, face, box);
  const feel = feelOf(box);
  if (obstacle.body === undefined || gap > feel) return undefined;
  if (obstacle.isOneWay && (gap < -feel || face.y >= 0)) return undefined;
  const [above, left, right, below] = obstacle.faces.map((side) => gapOver(obstacle, side, box));
  const meetsAtCorner = Math.max(above, below) > -SKIN && Math.max(left, right) > -SKIN;
  if (meetsAtCorner && Math.abs(face.x * face.y) < SKIN) return undefined;

  const normal = { x: face.x, y: face.y };
  const tangent = { x: -face.y, y: face.x };
  const theirs = spanOf(obstacle.corners, obstacle, normal, tangent);
  const own = spanOf(boxCorners(box.width, box.height), box, { x: -face.x, y: -face.y }, tangent);
  const along = (Math.max(theirs[0], own[0]) + Math.min(theirs[1], own[1])) / 2;
  const out = face.offset + dot(obstacle, normal);
  const point = { x: normal.x * out + tangent.x * along, y: normal.y * out + tangent.y * along };
  return { entity: obstacle.body, point, normal };
}

/** Where a box lies against bodies, once for each piece. */
export function touchesOf(bodies: readonly Obstacle[], box: Box): Touch[] {
  return bodies.flatMap((obstacle) => touchOf(obstacle, box) ?? []);
}

/** The body that a box stands on; of several, the one most nearly under its middle. */
export function floorOf(
  bodies: readonly Obstacle[],
  box: Box,
  moves: PlatformerMoves,
): Touch | undefined {
  const offCentre = ({ point }: Touch): number => Math.abs(point.x - box.x);
  return touchesOf(bodies, box)
    .filter(({ normal }) => isGround(normal, moves))
    .sort((one, other) => offCentre(one) - offCentre(other))[0];
}
