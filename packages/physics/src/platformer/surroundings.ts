import type { Rectangle, Vector } from '@playhead/core';
import { type Box, sweepTiles, type Terrain } from '../tiles/terrain';
import { shapedCellsWithin } from '../tiles/tile-shapes';
import { createObstacle, entryFace, gapOver, type Obstacle, SIDES, SKIN } from './obstacle';

/** All that a character's way is swept against: the tiles, and nearby bodies that it can't push. */
export interface Surroundings {
  readonly terrain: Terrain | undefined;
  readonly bodies: readonly Obstacle[];
}

export type Axis = 'x' | 'y';

/** Where a move along an axis was stopped. */
export interface Hit {
  /** How far it got, with the move's own sign. */
  readonly distance: number;
  readonly normal: Vector;
  /** Absent for a whole tile. */
  readonly obstacle?: Obstacle;
}

const [UP, LEFT, RIGHT, DOWN] = SIDES;

/** Whether there may be anything but whole tiles. */
export function hasObstacles({ terrain, bodies }: Surroundings): boolean {
  return bodies.length > 0 || terrain?.shapesOf !== undefined;
}

/** All that a box covers on its way. */
export function areaOf({ x, y, width, height }: Box, way: Vector = { x: 0, y: 0 }): Rectangle {
  return {
    x: x - width / 2 + Math.min(0, way.x),
    y: y - height / 2 + Math.min(0, way.y),
    width: width + Math.abs(way.x),
    height: height + Math.abs(way.y),
  };
}

/** The bodies, and the shapes of the tiles in an area. */
export function obstaclesIn(
  { terrain, bodies }: Surroundings,
  area: Rectangle,
): readonly Obstacle[] {
  if (!terrain?.shapesOf) return bodies;
  const cells = shapedCellsWithin(terrain, area);
  if (cells.length === 0) return bodies;
  const obstacles = bodies.slice();
  for (const { pieces, corner, isOneWay } of cells) {
    for (const piece of pieces) obstacles.push(createObstacle(piece, corner, isOneWay));
  }
  return obstacles;
}

/** What first stops a box on its way along an axis. Of two at once, the one that faces up. */
export function cast(
  around: Surroundings,
  box: Box,
  axis: Axis,
  distance: number,
  isDropping = false,
): Hit | undefined {
  const free = sweepTiles(around.terrain, box, axis, distance, isDropping);
  const forwards = axis === 'x' ? LEFT : UP;
  const backwards = axis === 'x' ? RIGHT : DOWN;
  let first: Hit | undefined =
    free === distance ? undefined : { distance: free, normal: distance > 0 ? forwards : backwards };
  if (!hasObstacles(around)) return first;
  const way = axis === 'x' ? { x: distance, y: 0 } : { x: 0, y: distance };
  const sign = Math.sign(distance);
  for (const obstacle of obstaclesIn(around, areaOf(box, way))) {
    const face = obstacle.isOneWay && isDropping ? undefined : entryFace(obstacle, box, way);
    if (!face) continue;
    const reach = Math.max(0, gapOver(obstacle, face, box) / Math.abs(face[axis]));
    const lead = first ? first.distance * sign - reach : Infinity;
    if (!first || lead > SKIN || (lead > -SKIN && face.y < first.normal.y)) {
      first = { distance: reach * sign, normal: face, obstacle };
    }
  }
  return first;
}

/** How much of `distance` a box can move along an axis. */
export function sweep(around: Surroundings, box: Box, axis: Axis, distance: number): number {
  return cast(around, box, axis, distance)?.distance ?? distance;
}
