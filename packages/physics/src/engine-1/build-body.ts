import { type Entity, type Ref, TICKS_PER_SECOND } from '@playhead/core';
import { type Geometry, positive } from '../shape/geometry';
import { centroidOf, type Polygon } from '../shape/polygon';
import { Matter, type MatterBody, MILLISECONDS } from './matter';
import type { EngineState, Link, Recipe } from './state';

function buildPiece(state: EngineState, corners: Polygon, isSensor: boolean): MatterBody {
  return Matter.Body.create({
    id: state.nextId++,
    vertices: corners,
    position: centroidOf(corners),
    isSensor,
  });
}

/** Builds an entity's body at the origin. All that it has `seen` is NaN, so that it is placed next. */
export function buildBody(
  state: EngineState,
  entity: Entity,
  ref: Ref,
  recipe: Recipe,
  geometry: Geometry,
): Link {
  const { pieces, area, centre, moment, reach, halfThickness } = geometry;
  if (geometry.isChain) throw new Error(`Entity ${entity} is a chain, which engine 1 lacks`);
  const { isSensor, kind, layer, mask } = recipe;
  const density = positive(recipe.density, 'density', entity);
  const parts = pieces.map((corners) => buildPiece(state, corners, isSensor));
  const body =
    parts.length === 1 ? parts[0] : Matter.Body.create({ id: state.nextId++, parts, isSensor });
  Matter.Body.setCentre(body, centre);
  for (const part of body.parts) part.render = undefined;
  // Matter's own sum for a compound leaves out how far each piece is from the centre.
  body.mass = density * area;
  body.inertia = recipe.fixedRotation ? Infinity : density * moment;
  body.inverseMass = 1 / body.mass;
  body.inverseInertia = 1 / body.inertia;
  body.collisionFilter.category = layer;
  body.collisionFilter.mask = mask;
  body.deltaTime = (1 / TICKS_PER_SECOND) * MILLISECONDS;
  if (kind !== 'dynamic') Matter.Body.setStatic(body, true);
  const link: Link = {
    entity,
    ref,
    body,
    recipe,
    centre,
    reach,
    halfThickness,
    gravityScale: 1,
    seen: { x: NaN, y: NaN, angle: NaN, vx: NaN, vy: NaN, spin: NaN },
    rest: { x: 0, y: 0, angle: 0, ticks: 0 },
  };
  body.plugin = link;
  return link;
}
