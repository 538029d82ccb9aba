import type { Entity, World } from '@playhead/core';
import { Body } from '../body/body';
import { geometryOf } from '../shape/geometry';
import { BoxShape, CircleShape, PolygonShape } from '../shape/shapes';
import { buildBody } from './build-body';
import { wakeAround } from './sleep';
import { type EngineState, type Link, linkOf, type Recipe } from './state';

function readRecipe(world: World, entity: Entity): Recipe {
  const { kind, isSensor, fixedRotation, density, layer, mask } = world.get(entity, Body);
  const box = world.has(entity, BoxShape) ? world.get(entity, BoxShape) : undefined;
  return {
    kind,
    isSensor,
    fixedRotation,
    density,
    layer,
    mask,
    width: box?.width ?? 0,
    height: box?.height ?? 0,
    radius: !box && world.has(entity, CircleShape) ? world.get(entity, CircleShape).radius : 0,
    pieces: world.has(entity, PolygonShape) ? world.get(entity, PolygonShape).pieces : '',
  };
}

/** Gives a test of whether a link still matches its entity. It allocates nothing for each body. */
function currencyTest(world: World): (link: Link) => boolean {
  const { kind, isSensor, fixedRotation, density, layer, mask } = world.store(Body);
  const { width, height } = world.store(BoxShape);
  const { radius } = world.store(CircleShape);
  const { pieces } = world.store(PolygonShape);
  function hasSameShape(entity: Entity, recipe: Recipe): boolean {
    if (world.has(entity, BoxShape)) {
      return recipe.width === width[entity] && recipe.height === height[entity];
    }
    if (world.has(entity, CircleShape)) return recipe.radius === radius[entity];
    const wasPolygon = recipe.width === 0 && recipe.radius === 0;
    return wasPolygon && world.has(entity, PolygonShape) && recipe.pieces === pieces[entity];
  }
  return ({ entity, ref, recipe }) =>
    ref === world.ref(entity) &&
    recipe.kind === kind[entity] &&
    recipe.isSensor === isSensor[entity] &&
    recipe.fixedRotation === fixedRotation[entity] &&
    recipe.density === density[entity] &&
    recipe.layer === layer[entity] &&
    recipe.mask === mask[entity] &&
    hasSameShape(entity, recipe);
}

function free(state: EngineState, gone: readonly Link[]): void {
  for (const link of gone) if (!link.body.isSensor) wakeAround(state, link.body.bounds);
  const isGone = new Set(gone);
  const { detector } = state;
  const { pairs } = detector;
  detector.bodies = detector.bodies.filter((body) => !isGone.has(linkOf(body)));
  pairs.list = pairs.list.filter(({ id, collision: { parentA, parentB } }) => {
    const stays = !isGone.has(linkOf(parentA)) && !isGone.has(linkOf(parentB));
    if (!stays) delete pairs.table[id];
    return stays;
  });
  // Matter's working lists would keep the freed bodies alive, and put them in snapshots.
  detector.collisions.length = 0;
  pairs.collisionStart.length = pairs.collisionActive.length = pairs.collisionEnd.length = 0;
}

/** Makes the engine's bodies match the entities that have a `Body`. */
export function matchBodies(world: World, state: EngineState): void {
  const isCurrent = currencyTest(world);
  const before = state.links;
  const links: Link[] = [];
  const gone: Link[] = [];
  let next = 0;
  for (const entity of world.query(Body)) {
    if (!world.isAlive(entity)) continue;
    while (next < before.length && before[next].entity < entity) gone.push(before[next++]);
    if (next < before.length && before[next].entity === entity && isCurrent(before[next])) {
      links.push(before[next++]);
    } else {
      const recipe = readRecipe(world, entity);
      const link = buildBody(state, entity, world.ref(entity), recipe, geometryOf(world, entity));
      links.push(link);
      state.detector.bodies.push(link.body);
    }
  }
  while (next < before.length) gone.push(before[next++]);
  state.links = links;
  if (gone.length > 0) free(state, gone);
}
