// The broad phase of queries. It follows the components, not the last step, so that a query sees a
// body that was spawned or moved in this very tick. It is no part of the run: what it gives depends
// on the components alone, whoever asked before.

import {
  type Entity,
  type LayerFilter,
  Position,
  type ReadonlyWorld,
  Rotation,
} from '@playhead/core';
import { Body } from '../body/body';
import {
  type Geometry,
  geometryOf,
  poseOf,
  type ShapeValues,
  shapeReader,
} from '../shape/geometry';
import { type Polygon, type Pose, toOuter } from '../shape/polygon';
import {
  type Bounds,
  type BoundsTest,
  type BoundsTree,
  boundsOf,
  buildTree,
  searchTree,
} from './bounds-tree';

/** Narrows a query to some bodies. */
export interface BodyFilter extends LayerFilter {
  /** Sensors are passed over unless this is set. */
  readonly includesSensors?: boolean;
}

/** A body's shape, and where it is. */
export interface PlacedBody {
  readonly entity: Entity;
  readonly geometry: Geometry;
  readonly pose: Pose;
  readonly bounds: Bounds;
}

interface Slot {
  readonly shape: ShapeValues;
  placed: PlacedBody | undefined;
}

interface Index {
  /** By entity. */
  readonly slots: Slot[];
  /** It may hold places that bodies have since left. */
  tree: BoundsTree<PlacedBody>;
  /** The places taken since the tree was built. */
  newer: PlacedBody[];
  /** How many of those have been tested one by one. */
  tests: number;
  bodies: readonly Entity[];
  /** Inside `batchBodyQueries`. */
  isHeld: boolean;
}

/** Building the tree costs about this many tests for each body, so it waits until they are spent. */
const TESTS_PER_BUILD = 64;

const indexes = new WeakMap<ReadonlyWorld, Index>();
const pieceTrees = new WeakMap<Geometry, BoundsTree<{ index: number; bounds: Bounds }>>();

function pieceTreeOf(geometry: Geometry): BoundsTree<{ index: number; bounds: Bounds }> {
  let tree = pieceTrees.get(geometry);
  if (!tree) {
    tree = buildTree(geometry.pieces.map((piece, index) => ({ index, bounds: boundsOf(piece) })));
    pieceTrees.set(geometry, tree);
  }
  return tree;
}

/** The pieces whose bounds, in the body's own frame, pass the test. They keep their order. */
export function piecesWhere(geometry: Geometry, test: BoundsTest): Polygon[] {
  return searchTree(pieceTreeOf(geometry), test)
    .sort((a, b) => a.index - b.index)
    .map(({ index }) => geometry.pieces[index]);
}

function place(entity: Entity, geometry: Geometry, pose: Pose): PlacedBody {
  const isCompact = geometry.radius > 0 || pose.angle !== 0;
  if (isCompact)
    return { entity, geometry, pose, bounds: boundsOf([pose], geometry.radius || geometry.reach) };
  const { left, top, right, bottom } = pieceTreeOf(geometry).bounds;
  const corners = [
    { x: left, y: top },
    { x: right, y: bottom },
  ];
  return {
    entity,
    geometry,
    pose,
    bounds: boundsOf(corners.map((corner) => toOuter(corner, pose))),
  };
}

/** Nothing reports a write to a store, so this compares each body's pose and shape with the last. */
function catchUp(world: ReadonlyWorld, index: Index): void {
  const { slots } = index;
  const { x, y } = world.store(Position);
  const { angle } = world.store(Rotation);
  const readShape = shapeReader(world);
  const bodies = world.query(Body);
  if (bodies !== index.bodies) {
    const present = new Set(bodies);
    for (const entity of index.bodies) if (!present.has(entity)) delete slots[entity];
    index.bodies = bodies;
  }
  for (const entity of bodies) {
    slots[entity] ??= { shape: { width: 0, height: 0, radius: 0, text: '' }, placed: undefined };
    const slot = slots[entity];
    if (readShape(entity, slot.shape)) slot.placed = undefined;
    const { placed, shape } = slot;
    if (
      placed?.pose.x === x[entity] &&
      placed.pose.y === y[entity] &&
      placed.pose.angle === angle[entity]
    )
      continue;
    // A body without a sound shape is the next step's to report.
    if (!(shape.radius > 0 || (shape.width > 0 && shape.height > 0) || shape.text)) continue;
    slot.placed = place(
      entity,
      placed?.geometry ?? geometryOf(world, entity),
      poseOf(world, entity),
    );
    index.newer.push(slot.placed);
  }
}

function indexOf(world: ReadonlyWorld): Index {
  let index = indexes.get(world);
  if (!index) {
    index = { slots: [], tree: buildTree([]), newer: [], tests: 0, bodies: [], isHeld: false };
    indexes.set(world, index);
  }
  if (index.isHeld) return index;
  const { slots, newer, bodies } = index;
  catchUp(world, index);
  if (newer.length > 2 * bodies.length) {
    index.newer = newer.filter((placed) => slots[placed.entity]?.placed === placed);
  }
  return index;
}

/** The living bodies whose bounds pass the test, in ascending order. */
export function bodiesWhere(
  world: ReadonlyWorld,
  test: BoundsTest,
  { mask = -1, includesSensors }: BodyFilter,
): PlacedBody[] {
  const index = indexOf(world);
  const { slots, bodies } = index;
  index.tests += index.newer.length;
  if (index.tests > TESTS_PER_BUILD * bodies.length) {
    index.tree = buildTree(bodies.flatMap((entity) => slots[entity].placed ?? []));
    index.newer = [];
    index.tests = 0;
  }
  const { layer, isSensor } = world.store(Body);
  const isWanted = (placed: PlacedBody): boolean => {
    const { entity } = placed;
    const isCurrent = slots[entity]?.placed === placed && world.isAlive(entity);
    return isCurrent && (layer[entity] & mask) !== 0 && (includesSensors || !isSensor[entity]);
  };
  return searchTree(
    index.tree,
    test,
    index.newer.filter(({ bounds }) => test(bounds)),
  )
    .filter(isWanted)
    .sort((a, b) => a.entity - b.entity);
}

/**
 * Runs many queries for less, and gives what `run` returns. A query on its own first checks whether
 * any body has moved. Inside `run` none does, so each finds bodies where they were when it began.
 */
export function batchBodyQueries<T>(world: ReadonlyWorld, run: () => T): T {
  const index = indexOf(world);
  const wasHeld = index.isHeld;
  index.isHeld = true;
  try {
    return run();
  } finally {
    index.isHeld = wasHeld;
  }
}
