import {
  type Entity,
  hypot,
  Position,
  type ReadonlyWorld,
  Rotation,
  type Vector,
} from '@playhead/core';
import { Body } from '../body/body';
import {
  boxCorners,
  centroidOf,
  circleCorners,
  edgesOf,
  heightOver,
  momentOf,
  type Polygon,
  type Pose,
  signedArea,
} from './polygon';
import { BoxShape, CircleShape, PolygonShape } from './shapes';

const MAX_REMEMBERED = 4096;

/** A shape, measured in its entity's own frame. */
export interface Geometry {
  readonly pieces: readonly Polygon[];
  /** Above 0 for a circle, which queries treat as perfectly round. */
  readonly radius: number;
  readonly area: number;
  readonly centre: Vector;
  /** The moment of inertia at density 1. */
  readonly moment: number;
  /** From the origin to the furthest corner. */
  readonly reach: number;
  /** From the middle of the thinnest piece to its nearest side. */
  readonly halfThickness: number;
}

function measure(pieces: readonly Polygon[], radius: number, isCentred: boolean): Geometry {
  const centre = { x: 0, y: 0 };
  const area = pieces.reduce((sum, piece) => sum + signedArea(piece), 0);
  let halfThickness = Infinity;
  let reach = 0;
  for (const piece of pieces) {
    const middle = centroidOf(piece);
    if (!isCentred) {
      centre.x += (middle.x * signedArea(piece)) / area;
      centre.y += (middle.y * signedArea(piece)) / area;
    }
    for (const [from, to] of edgesOf(piece)) {
      halfThickness = Math.min(halfThickness, -heightOver(from, to, middle));
      reach = Math.max(reach, hypot(from.x, from.y));
    }
  }
  const moment = pieces.reduce((sum, piece) => sum + momentOf(piece, centre), 0);
  return { pieces, radius, area, centre, moment, reach, halfThickness };
}

// Derived from the key alone, so no world can learn anything about another through it.
const measured = new Map<string, Geometry>();

function remember(key: string, make: () => Geometry): Geometry {
  let geometry = measured.get(key);
  if (!geometry) {
    if (measured.size >= MAX_REMEMBERED) measured.clear();
    geometry = make();
    measured.set(key, geometry);
  }
  return geometry;
}

export function positive(value: number, name: string, entity: Entity): number {
  if (value > 0 && value < Infinity) return value;
  throw new Error(`Entity ${entity} has a ${name} of ${value}: it must be finite and above 0`);
}

export function boxGeometry(width: number, height: number): Geometry {
  return remember(`${width} ${height}`, () => measure([boxCorners(width, height)], 0, true));
}

export function circleGeometry(radius: number): Geometry {
  return remember(`${radius}`, () => measure([circleCorners(radius)], radius, true));
}

/** `pieces` is as in `PolygonShape`. */
export function polygonGeometry(pieces: string): Geometry {
  return remember(pieces, () => measure(JSON.parse(pieces), 0, false));
}

export function geometryOf(world: ReadonlyWorld, entity: Entity): Geometry {
  if (world.has(entity, BoxShape)) {
    const store = world.store(BoxShape);
    const width = positive(store.width[entity], 'BoxShape width', entity);
    const height = positive(store.height[entity], 'BoxShape height', entity);
    return boxGeometry(width, height);
  }
  if (world.has(entity, CircleShape)) {
    const radius = positive(world.store(CircleShape).radius[entity], 'CircleShape radius', entity);
    return circleGeometry(radius);
  }
  const text = world.has(entity, PolygonShape) && world.store(PolygonShape).pieces[entity];
  if (text) return polygonGeometry(text);
  throw new Error(
    `Entity ${entity} has a Body but no shape: add CircleShape, BoxShape, polygonShape() or compoundShape()`,
  );
}

export function poseOf(world: ReadonlyWorld, entity: Entity): Pose {
  const { x, y } = world.store(Position);
  return { x: x[entity], y: y[entity], angle: world.store(Rotation).angle[entity] };
}

/** A body's area times its density; `Infinity` unless it is dynamic. */
export function massOf(world: ReadonlyWorld, entity: Entity): number {
  const { kind, density } = world.get(entity, Body);
  return kind === 'dynamic' ? density * geometryOf(world, entity).area : Infinity;
}
