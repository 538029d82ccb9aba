import {
  defineComponent,
  type Entity,
  type FilledComponent,
  type Plugin,
  Position,
  type Rectangle,
  type Vector,
  Velocity,
  type World,
} from '@playhead/core';
import { Body } from '../body/body';
import { engineOf } from '../engine-1/resource';
import { findLink } from '../engine-1/state';
import { geometryOf } from '../shape/geometry';
import { BoxShape, PolygonShape } from '../shape/shapes';
import { OneWay } from './one-way';
import { runsWithin } from './runs';
import type { Terrain, TerrainSource } from './terrain';
import { shapedCellsWithin } from './tile-shapes';

/** Tags the static bodies that stand in for tiles, so that a contact with them can be told apart. */
export const TileCollider = defineComponent('TileCollider');

/** The `layer` of tile colliders. A body with a `mask` of its own needs this bit to meet tiles. */
export const TILE_LAYER = 1 << 31;

/** Where tiles come from, and what they are like to touch. */
export interface TileColliderOptions {
  readonly terrain: TerrainSource;
  /** As in `Body`: 1 and 0 by default, which leave both to the other body. */
  readonly tileFriction?: number;
  readonly tileBounce?: number;
}

/** All that a body could touch in this tick, even if it bounces, or is hit, on the way. */
function areaAround(world: World, entity: Entity, margin: number): Rectangle {
  const { x, y } = world.get(entity, Position);
  const velocity = world.get(entity, Velocity);
  const { reach, centre } = findLink(engineOf(world), entity) ?? geometryOf(world, entity);
  const travel = (Math.abs(velocity.x) + Math.abs(velocity.y)) * world.dt;
  const half = reach + Math.abs(centre.x) + Math.abs(centre.y) + 2 * travel + margin;
  return { x: x - half, y: y - half, width: 2 * half, height: 2 * half };
}

/** A static body that stands in for some tiles. */
interface Collider extends Vector {
  readonly shape: FilledComponent;
  readonly isOneWay: boolean;
}

function keyOf({ x, y, shape: { values }, isOneWay }: Collider): string {
  return `${x} ${y} ${values.pieces ?? `${values.width} ${values.height}`} ${isOneWay}`;
}

function collidersWithin(terrain: Terrain, area: Rectangle): Collider[] {
  const runs = runsWithin(terrain, area).map(({ x, y, width, height, isOneWay }) => ({
    x: x + width / 2,
    y: y + height / 2,
    shape: BoxShape({ width, height }),
    isOneWay,
  }));
  const shaped = shapedCellsWithin(terrain, area).map(({ corner, shape, isOneWay }) => ({
    x: corner.x,
    y: corner.y,
    shape,
    isOneWay,
  }));
  return [...runs, ...shaped];
}

function colliderOf(world: World, entity: Entity): Collider {
  const shape = world.has(entity, BoxShape)
    ? BoxShape(world.get(entity, BoxShape))
    : PolygonShape(world.get(entity, PolygonShape));
  const { x, y } = world.get(entity, Position);
  return { x, y, shape, isOneWay: world.has(entity, OneWay) };
}

/**
 * Lets bodies collide with a tile grid. Each flat stretch of floor, ceiling or wall is one static
 * box, so nothing snags on a seam, and exists only while a body is near it. List it before `physics`.
 */
export function tileColliders({
  terrain: source,
  tileFriction = 1,
  tileBounce = 0,
}: TileColliderOptions): Plugin {
  function wantedColliders(world: World): Map<string, Collider> {
    const wanted = new Map<string, Collider>();
    const terrain = source(world);
    if (!terrain) return wanted;
    const margin = 2 * Math.max(terrain.grid.tileWidth, terrain.grid.tileHeight);
    const { kind, mask } = world.store(Body);
    for (const entity of world.query(Body)) {
      if (kind[entity] !== 'dynamic' || !(mask[entity] & TILE_LAYER)) continue;
      for (const collider of collidersWithin(terrain, areaAround(world, entity, margin))) {
        wanted.set(keyOf(collider), collider);
      }
    }
    return wanted;
  }

  function placeTileColliders(world: World): void {
    const wanted = wantedColliders(world);
    for (const entity of world.query(TileCollider)) {
      if (!wanted.delete(keyOf(colliderOf(world, entity)))) world.despawn(entity);
    }
    for (const { x, y, shape, isOneWay } of wanted.values()) {
      const entity = world.spawn(
        TileCollider,
        Body({ kind: 'static', layer: TILE_LAYER, friction: tileFriction, bounce: tileBounce }),
        shape,
        Position({ x, y }),
      );
      if (isOneWay) world.add(entity, OneWay);
    }
  }
  return { name: 'tileColliders', systems: { move: [placeTileColliders] } };
}
