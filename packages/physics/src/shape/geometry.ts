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
import { BoxShape, ChainShape, CircleShape, PolygonShape } from './shapes';

const MAX_REMEMBERED = 4096;
/** An edge has no thickness, so a moving chain's substeps are those of a plank twice this thick. */
const CHAIN_HALF_THICKNESS = 4;

/** A shape, measured in its entity's own frame. */
export interface Geometry {
  /** Each is convex. A chain's are its edges in order, each of two corners. */
  readonly pieces: readonly Polygon[];
  readonly isChain: boolean;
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
  return { pieces, isChain: false, radius, area, centre, moment, reach, halfThickness };
}

function measureChain(points: readonly Vector[]): Geometry {
  return {
    pieces: points.slice(1).map((point, i) => [points[i], point]),
    isChain: true,
    radius: 0,
    area: 0,
    centre: { x: 0, y: 0 },
    moment: 0,
    reach: points.reduce((furthest, { x, y }) => Math.max(furthest, hypot(x, y)), 0),
    halfThickness: CHAIN_HALF_THICKNESS,
  };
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
  const points = world.has(entity, ChainShape) && world.store(ChainShape).points[entity];
  if (points) return remember(points, () => measureChain(JSON.parse(points)));
  throw new Error(
    `Entity ${entity} has a Body but no shape: add CircleShape, BoxShape, polygonShape(), compoundShape() or chainShape()`,
  );
}

/** A shape as its components give it. Only the members of one kind of shape are above 0 or not empty. */
export interface ShapeValues {
  width: number;
  height: number;
  radius: number;
  /** A polygon's pieces, or a chain's points. */
  text: string;
}

/**
 * Gives a function that brings `values` up to date with an entity, and says whether they changed. It
 * is many times quicker than `geometryOf`, which builds a key.
 */
export function shapeReader(
  world: ReadonlyWorld,
): (entity: Entity, values: ShapeValues) => boolean {
  const boxes = world.store(BoxShape);
  const circles = world.store(CircleShape);
  const { pieces } = world.store(PolygonShape);
  const { points } = world.store(ChainShape);
  function textOf(entity: Entity): string {
    if (world.has(entity, PolygonShape)) return pieces[entity];
    return world.has(entity, ChainShape) ? points[entity] : '';
  }
  return (entity, values) => {
    const isBox = world.has(entity, BoxShape);
    const isCircle = !isBox && world.has(entity, CircleShape);
    const width = isBox ? boxes.width[entity] : 0;
    const height = isBox ? boxes.height[entity] : 0;
    const radius = isCircle ? circles.radius[entity] : 0;
    const text = isBox || isCircle ? '' : textOf(entity);
    if (
      width === values.width &&
      height === values.height &&
      radius === values.radius &&
      text === values.text
    ) {
      return false;
    }
    values.width = width;
    values.height = height;
    values.radius = radius;
    values.text = text;
    return true;
  };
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
