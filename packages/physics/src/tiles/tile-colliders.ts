import {
  defineComponent,
  type Entity,
  type Plugin,
  Position,
  type Rectangle,
  Velocity,
  type World,
} from '@playhead/core';
import { Body } from '../body/body';
import { engineOf } from '../engine-1/resource';
import { findLink } from '../engine-1/state';
import { geometryOf } from '../shape/geometry';
import { BoxShape } from '../shape/shapes';
import { OneWay } from './one-way';
import { runsWithin, type TileSpan } from './runs';
import type { TerrainSource } from './terrain';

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

function keyOf(x: number, y: number, width: number, height: number, isOneWay: boolean): string {
  return `${x} ${y} ${width} ${height} ${isOneWay}`;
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
  function wantedRuns(world: World): Map<string, TileSpan> {
    const wanted = new Map<string, TileSpan>();
    const terrain = source(world);
    if (!terrain) return wanted;
    const margin = 2 * Math.max(terrain.grid.tileWidth, terrain.grid.tileHeight);
    const { kind, mask } = world.store(Body);
    for (const entity of world.query(Body)) {
      if (kind[entity] !== 'dynamic' || !(mask[entity] & TILE_LAYER)) continue;
      for (const run of runsWithin(terrain, areaAround(world, entity, margin))) {
        const { x, y, width, height, isOneWay } = run;
        wanted.set(keyOf(x + width / 2, y + height / 2, width, height, isOneWay), run);
      }
    }
    return wanted;
  }

  function placeTileColliders(world: World): void {
    const wanted = wantedRuns(world);
    for (const entity of world.query(TileCollider)) {
      const { x, y } = world.get(entity, Position);
      const { width, height } = world.get(entity, BoxShape);
      if (!wanted.delete(keyOf(x, y, width, height, world.has(entity, OneWay))))
        world.despawn(entity);
    }
    for (const { x, y, width, height, isOneWay } of wanted.values()) {
      const entity = world.spawn(
        TileCollider,
        Body({ kind: 'static', layer: TILE_LAYER, friction: tileFriction, bounce: tileBounce }),
        BoxShape({ width, height }),
        Position({ x: x + width / 2, y: y + height / 2 }),
      );
      if (isOneWay) world.add(entity, OneWay);
    }
  }
  return { name: 'tileColliders', systems: { move: [placeTileColliders] } };
}
