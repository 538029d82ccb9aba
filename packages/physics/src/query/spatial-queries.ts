import {
  clamp,
  type Entity,
  hypot,
  type RayHit,
  type ReadonlyWorld,
  type Vector,
} from '@playhead/core';
import type { Geometry } from '../shape/geometry';
import {
  cross,
  edgesOf,
  heightOver,
  minus,
  type Polygon,
  toInner,
  toOuter,
  turn,
} from '../shape/polygon';
import { type BodyFilter, bodiesWhere, piecesWhere } from './body-index';
import { crossedBy, overlapping } from './bounds-tree';

/** Where a ray first met a body. */
export interface BodyRayHit extends RayHit {
  /** One unit long, out of the surface. */
  readonly normal: Vector;
}

interface Entry {
  readonly fraction: number;
  readonly normal: Vector;
}

const ORIGIN = { x: 0, y: 0 };

function between(from: Vector, to: Vector, fraction: number): Vector {
  return { x: from.x + (to.x - from.x) * fraction, y: from.y + (to.y - from.y) * fraction };
}

function distanceOf(a: Vector, b: Vector): number {
  return hypot(a.x - b.x, a.y - b.y);
}

function nearestOnLine(from: Vector, to: Vector, point: Vector): Vector {
  const { x, y } = minus(to, from);
  const along = ((point.x - from.x) * x + (point.y - from.y) * y) / (x * x + y * y || 1);
  return between(from, to, clamp(along, 0, 1));
}

function enterCircle(radius: number, from: Vector, to: Vector): Entry | undefined {
  const way = minus(to, from);
  const squared = way.x * way.x + way.y * way.y;
  const towards = -(from.x * way.x + from.y * way.y);
  const outside = from.x * from.x + from.y * from.y - radius * radius;
  const fraction = (towards - Math.sqrt(towards * towards - squared * outside)) / squared;
  if (!(fraction >= 0 && fraction <= 1)) return undefined;
  const { x, y } = between(from, to, fraction);
  return { fraction, normal: { x: x / radius, y: y / radius } };
}

function enterPolygon(polygon: Polygon, from: Vector, to: Vector): Entry | undefined {
  let entry: Entry | undefined;
  let exit = 1;
  for (const [start, end] of edgesOf(polygon)) {
    const before = heightOver(start, end, from);
    const after = heightOver(start, end, to);
    if (before > 0 && after > 0) return undefined;
    const fraction = before / (before - after);
    if (after > 0) {
      exit = Math.min(exit, fraction);
    } else if (before >= 0 && fraction >= (entry?.fraction ?? 0)) {
      const length = distanceOf(start, end);
      entry = {
        fraction,
        normal: { x: (end.y - start.y) / length, y: (start.x - end.x) / length },
      };
    }
  }
  return entry && entry.fraction <= exit ? entry : undefined;
}

function enterEdge([start, end]: Polygon, from: Vector, to: Vector): Entry | undefined {
  const way = minus(to, from);
  // Two edges work out the same side for the corner that they share, so no ray slips between them.
  if (cross(way, minus(start, from)) * cross(way, minus(end, from)) > 0) return undefined;
  const before = heightOver(start, end, from);
  const fraction = before / (before - heightOver(start, end, to));
  if (before === 0 || !(fraction >= 0 && fraction <= 1)) return undefined;
  const length = distanceOf(start, end) * Math.sign(before);
  return { fraction, normal: { x: (end.y - start.y) / length, y: (start.x - end.x) / length } };
}

function enterPiece(
  { radius, isChain }: Geometry,
  piece: Polygon,
  from: Vector,
  to: Vector,
): Entry | undefined {
  if (radius > 0) return enterCircle(radius, from, to);
  return isChain ? enterEdge(piece, from, to) : enterPolygon(piece, from, to);
}

function isInside(piece: Polygon, point: Vector): boolean {
  return edgesOf(piece).every(([from, to]) => heightOver(from, to, point) < 0);
}

/** The shape's nearest point, if that may be within `distance`. */
function nearestIn(geometry: Geometry, point: Vector, distance: number): Vector | undefined {
  const { radius, isChain } = geometry;
  if (radius > 0) return between(ORIGIN, point, Math.min(1, radius / distanceOf(point, ORIGIN)));
  const outlines = piecesWhere(geometry, overlapping(point, distance, distance)).map(edgesOf);
  if (outlines.length === 0) return undefined;
  const isCovered =
    !isChain && outlines.some((edges) => edges.every(([a, b]) => heightOver(a, b, point) <= 0));
  if (isCovered) return point;
  return outlines
    .flat()
    .map(([a, b]) => nearestOnLine(a, b, point))
    .reduce((best, next) => (distanceOf(next, point) < distanceOf(best, point) ? next : best));
}

/** The first body on the line from `from` to `to`. A shape that the line starts inside is not hit. */
export function castBodyRay(
  world: ReadonlyWorld,
  from: Vector,
  to: Vector,
  filter: BodyFilter = {},
): BodyRayHit | undefined {
  let best: (Entry & { entity: Entity }) | undefined;
  for (const { entity, geometry, pose } of bodiesWhere(world, crossedBy(from, to), filter)) {
    if (distanceOf(nearestOnLine(from, to, pose), pose) > geometry.reach) continue;
    const start = toInner(from, pose);
    const end = toInner(to, pose);
    const pieces = piecesWhere(geometry, crossedBy(start, end));
    // In engine 1, a ray from inside one piece could hit the next.
    if (
      world.engine > 1 &&
      pieces.length > 1 &&
      !geometry.isChain &&
      pieces.some((piece) => isInside(piece, start))
    )
      continue;
    for (const piece of pieces) {
      const entry = enterPiece(geometry, piece, start, end);
      if (!entry || entry.fraction >= (best?.fraction ?? Infinity)) continue;
      best = { entity, fraction: entry.fraction, normal: turn(entry.normal, pose.angle) };
    }
  }
  if (!best) return undefined;
  const { entity, fraction, normal } = best;
  const distance = fraction * distanceOf(from, to);
  return { entity, point: between(from, to, fraction), normal, distance };
}

/** Each body with any part within `radius` of `centre`, with its nearest point. */
export function nearbyBodies(
  world: ReadonlyWorld,
  centre: Vector,
  radius: number,
  filter: BodyFilter,
): RayHit[] {
  const near = bodiesWhere(world, overlapping(centre, radius, radius), filter);
  return near.flatMap(({ entity, geometry, pose }) => {
    if (distanceOf(pose, centre) > radius + geometry.reach) return [];
    const inner = toInner(centre, pose);
    const nearest = nearestIn(geometry, inner, radius);
    if (!nearest) return [];
    const distance = distanceOf(nearest, inner);
    return distance <= radius ? [{ entity, point: toOuter(nearest, pose), distance }] : [];
  });
}

/** The bodies with any part within `radius` of `centre`, in ascending order. A radius of 0 picks. */
export function bodiesWithin(
  world: ReadonlyWorld,
  centre: Vector,
  radius: number,
  filter: BodyFilter = {},
): Entity[] {
  return nearbyBodies(world, centre, radius, filter).map(({ entity }) => entity);
}
