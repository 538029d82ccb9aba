// Components are the truth: these carry them into the bodies before a step, and back after it.

import { type Entity, Position, Rotation, Spin, Velocity, type World } from '@playhead/core';
import { Body } from '../body/body';
import { geometryOf, positive, shapeReader } from '../shape/geometry';
import { OneWay } from '../tiles/one-way';
import { buildPieces } from './piece';
import { wake } from './sleep';
import { catchUp, Solid } from './solid';
import type { Space } from './space';

/** A sliver in a shape of several pieces counts as this thick, or it would slow the whole body. */
const THINNEST_PIECE = 1;

function checkBody(world: World, entity: Entity): void {
  const requireFinite = (names: string, values: object): void => {
    if (Object.values(values).every(Number.isFinite)) return;
    throw new Error(`Entity ${entity} has a ${names} that is not finite`);
  };
  requireFinite('Position or Rotation', {
    ...world.get(entity, Position),
    ...world.get(entity, Rotation),
  });
  requireFinite('Velocity or Spin', { ...world.get(entity, Velocity), ...world.get(entity, Spin) });
  const body = world.get(entity, Body);
  requireFinite('gravityScale', [body.gravityScale]);
  positive(body.density, 'density', entity);
  for (const name of ['friction', 'bounce', 'drag'] as const) {
    if (body[name] >= 0 && body[name] < Infinity) continue;
    throw new Error(
      `Entity ${entity} has a ${name} of ${body[name]}: it must be finite and 0 or more`,
    );
  }
}

function reshape(world: World, space: Space, solid: Solid): void {
  const geometry = geometryOf(world, solid.entity);
  const { radius, reach, centre, halfThickness, pieces } = geometry;
  solid.pieces = buildPieces(solid, geometry);
  solid.centre = centre;
  solid.area = geometry.area;
  solid.moment = geometry.moment;
  solid.reach = reach;
  solid.sweep = radius > 0 ? 0 : reach;
  solid.halfThickness = pieces.length > 1 ? Math.max(halfThickness, THINNEST_PIECE) : halfThickness;
  solid.isStale = true;
  space.pieces = undefined;
}

/** Gives a function that reads an entity into its body, and notes whether the game has changed it. */
function bodyReader(world: World, space: Space): (solid: Solid) => void {
  const { x, y } = world.store(Position);
  const { x: vx, y: vy } = world.store(Velocity);
  const { angle } = world.store(Rotation);
  const { speed: spin } = world.store(Spin);
  const body = world.store(Body);
  const readShape = shapeReader(world);

  /** The order is that of a saved record. */
  function valuesOf({ entity, shape }: Solid): number[] {
    const kind = body.kind[entity];
    return [
      x[entity],
      y[entity],
      angle[entity],
      vx[entity],
      vy[entity],
      spin[entity],
      kind === 'dynamic' ? 0 : kind === 'static' ? 1 : 2,
      body.isSensor[entity] ? 1 : 0,
      body.fixedRotation[entity] ? 1 : 0,
      world.has(entity, OneWay) ? 1 : 0,
      body.density[entity],
      body.friction[entity],
      body.bounce[entity],
      body.drag[entity],
      body.gravityScale[entity],
      body.layer[entity],
      body.mask[entity],
      shape.width,
      shape.height,
      shape.radius,
    ];
  }

  function readSettings(solid: Solid): void {
    const { entity } = solid;
    solid.isDynamic = body.kind[entity] === 'dynamic';
    solid.pointMass.isStatic = !solid.isDynamic;
    solid.isSensor = body.isSensor[entity];
    solid.isOneWay = world.has(entity, OneWay);
    solid.friction = body.friction[entity];
    solid.bounce = body.bounce[entity];
    solid.drag = body.drag[entity];
    solid.gravityScale = body.gravityScale[entity];
    if (solid.isDynamic && solid.area === 0) {
      throw new Error(
        `Entity ${entity} is a chain, which has no mass: make its Body static or moving`,
      );
    }
    const canTurn = solid.isDynamic && !body.fixedRotation[entity];
    solid.perMass = solid.isDynamic ? 1 / (body.density[entity] * solid.area) : 0;
    solid.perInertia = canTurn ? 1 / (body.density[entity] * solid.moment) : 0;
    for (const { collisionFilter } of solid.pieces) {
      collisionFilter.category = body.layer[entity];
      collisionFilter.mask = body.mask[entity];
    }
  }

  function readMotion(solid: Solid): void {
    const { entity, centre, isDynamic } = solid;
    solid.wasWritten = false;
    solid.turnTo(angle[entity]);
    const { cos, sin } = solid;
    solid.moveTo(
      x[entity] + centre.x * cos - centre.y * sin,
      y[entity] + centre.x * sin + centre.y * cos,
      angle[entity],
    );
    const isStatic = body.kind[entity] === 'static';
    solid.vx = isStatic ? 0 : vx[entity] + 0;
    solid.vy = isStatic ? 0 : vy[entity] + 0;
    solid.spin = isStatic || (isDynamic && solid.perInertia === 0) ? 0 : spin[entity] + 0;
    solid.isMoving = !isDynamic && (solid.vx !== 0 || solid.vy !== 0 || solid.spin !== 0);
    solid.measurePace();
  }

  return (solid) => {
    if (readShape(solid.entity, solid.shape)) reshape(world, space, solid);
    const values = valuesOf(solid);
    solid.isChanged = catchUp(solid.seen, values) || solid.seenText !== solid.shape.text;
    if (!solid.isChanged && !solid.isStale) {
      // What has moved starts from the components, to the bit, as it would after a restore.
      if (solid.wasWritten) readMotion(solid);
      return;
    }

    if (solid.isChanged && !isPlausible(solid.entity, values)) checkBody(world, solid.entity);
    solid.seenText = solid.shape.text;
    solid.isStale = false;
    readSettings(solid);
    readMotion(solid);
    if (!solid.isChanged) return;
    wake(space, solid);
    if (solid.isPackedResting || !solid.isActive) space.resting = undefined;
  };

  /** A quick test that passes no body which `checkBody` would refuse. */
  function isPlausible(entity: Entity, values: readonly number[]): boolean {
    const least = Math.min(body.friction[entity], body.bounce[entity], body.drag[entity]);
    return least >= 0 && body.density[entity] > 0 && values.every(Number.isFinite);
  }
}

function remove(space: Space, solid: Solid): void {
  solid.isGone = solid.isChanged = true;
  wake(space, solid);
  space.solidOf[solid.entity] = space.pieces = space.resting = undefined;
}

/** Makes the bodies match the entities that have a `Body`, and says whether any has gone. */
export function readBodies(world: World, space: Space): boolean {
  const read = bodyReader(world, space);
  const before = space.solids;
  const solids: Solid[] = [];
  let next = 0;
  for (const entity of world.query(Body)) {
    if (!world.isAlive(entity)) continue;
    const ref = world.ref(entity);
    while (next < before.length && before[next].entity <= entity && before[next].ref !== ref) {
      remove(space, before[next++]);
    }
    const solid =
      next < before.length && before[next].ref === ref ? before[next++] : new Solid(entity);
    solid.ref = ref;
    space.solidOf[entity] = solid;
    solids.push(solid);
    read(solid);
  }
  while (next < before.length) remove(space, before[next++]);
  space.solids = solids;
  return before.some(({ isGone }) => isGone);
}

export function writeBodies(world: World, solids: readonly Solid[]): void {
  const { x, y } = world.store(Position);
  const { x: vx, y: vy } = world.store(Velocity);
  const { angle } = world.store(Rotation);
  const { speed: spin } = world.store(Spin);
  for (const solid of solids) {
    const { entity, seen, centre, cos, sin } = solid;
    x[entity] = seen[0] = solid.x - centre.x * cos + centre.y * sin;
    y[entity] = seen[1] = solid.y - centre.x * sin - centre.y * cos;
    angle[entity] = seen[2] = solid.angle;
    solid.wasWritten = true;
    if (!solid.isDynamic) continue;
    vx[entity] = seen[3] = solid.vx;
    vy[entity] = seen[4] = solid.vy;
    spin[entity] = seen[5] = solid.spin;
  }
}
