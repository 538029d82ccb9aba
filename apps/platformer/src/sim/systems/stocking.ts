import {
  type Entity,
  farSleepers,
  type Part,
  Position,
  type ReadonlyWorld,
  SleepsWhenFar,
  type TileGrid,
  tileAt,
  type Vector,
  type World,
} from '@playhead/core';
import { Platformer, PlatformerState } from '@playhead/physics';
import type { EnemyPlan } from '../cave/contents';
import type { LiftPlan } from '../cave/features';
import { ROOM } from '../cave/layout';
import { VENT } from '../cave/terrain';
import {
  Beagle,
  Boss,
  caveOf,
  Door,
  Enemy,
  Lamp,
  Lift,
  Mind,
  PowerUp,
  Spring,
  Treasure,
  Vent,
  Visit,
} from '../components';
import {
  DoorPrefab,
  EnemyPrefab,
  FlierPrefab,
  LIFT_SIZE,
  LiftPrefab,
  PowerUpPrefab,
  TreasurePrefab,
} from '../prefabs';
import { ENEMY_SIZE, isWatcher, SPECIES, TILE, Tuning } from '../tuning';

/** How many rows of rooms above and below the beagle's have their contents: more than any screen shows. */
const ROWS_AROUND = 2;
const ROOST_ROWS = 3;

/** The centre of something `height` high that stands in a cell. */
export function standingIn({ x, y }: Vector, height: number = TILE): Vector {
  return { x: (x + 0.5) * TILE, y: (y + 1) * TILE - height / 2 };
}

/** The row of rooms that an entity is in, from 0 at the top. */
export function roomRowOf(world: ReadonlyWorld, entity: Entity): number {
  return Math.floor(world.store(Position).y[entity] / TILE / ROOM.rows);
}

/** Where a bat hovers: as high over its ledge as there is room, up to a jump's height. */
function roostAbove(grid: TileGrid, { x, y }: Vector): Vector {
  let row = y;
  while (y - row < ROOST_ROWS && !tileAt(grid, x, row - 1)) row--;
  return standingIn({ x, y: row });
}

/** Puts an enemy in a cell. */
export function spawnEnemy(world: World, { species, colour, facing, ...cell }: EnemyPlan): Entity {
  const { level, grid } = caveOf(world);
  const { enemies, aliens } = world.tuning(Tuning);
  const kind = SPECIES[species];
  const home = kind === 'bat' ? roostAbove(grid, cell) : standingIn(cell, ENEMY_SIZE.height);
  const parts: Part[] = [Enemy({ species, colour }), Position(home), PlatformerState({ facing })];
  if (isWatcher(kind)) parts.push(Mind({ homeX: home.x, homeY: home.y }));
  if (kind === 'bat') return world.spawn(FlierPrefab, ...parts);
  const pace = Math.min(
    enemies.maxSpeed,
    enemies.speed + enemies.speedPerLevel * (level.number - 1),
  );
  const isWalker = kind !== 'urchin' && !isWatcher(kind);
  const runSpeed = isWalker ? pace * (0.75 + species / 4) : aliens[kind].speed;
  if (kind === 'hopper') parts.push(Platformer({ jumpHeight: aliens.hopper.jumpHeight }));
  return world.spawn(EnemyPrefab, Platformer({ runSpeed }), ...parts);
}

export function spawnLift(world: World, { x, y, across, up }: LiftPlan): Entity {
  const start = { x: (x + 1) * TILE, y: (y + 1) * TILE + LIFT_SIZE.height / 2 };
  return world.spawn(
    LiftPrefab,
    Position(start),
    Lift({ ...start, across: across * TILE, down: -up * TILE }),
  );
}

function spawnBetween(world: World, top: number, bottom: number): void {
  const { enemies, items, features } = caveOf(world).level;
  const between = <T extends Vector>(plans: readonly T[] = []): T[] =>
    plans.filter(({ y }) => y >= top * ROOM.rows && y < bottom * ROOM.rows);
  const at = (cell: Vector): Part => Position(standingIn(cell));
  for (const enemy of between(enemies)) spawnEnemy(world, enemy);
  for (const item of [...between(items), ...between(features?.prizes)])
    world.spawn(TreasurePrefab, Treasure({ kind: item.kind }), at(item));
  for (const power of between(features?.powers))
    world.spawn(PowerUpPrefab, PowerUp({ kind: power.kind }), at(power));
  for (const lift of between(features?.lifts)) spawnLift(world, lift);
  for (const cell of between(features?.springs)) world.spawn(Spring, SleepsWhenFar, at(cell));
  for (const cell of between(features?.lamps)) world.spawn(Lamp, SleepsWhenFar, at(cell));
  for (const cell of between(features?.tiles))
    if (cell.tile === VENT) world.spawn(Vent, SleepsWhenFar, at(cell));
}

/**
 * Fills the rows of rooms that a beagle is nearing, and empties those that none can go back to.
 * Even asleep, a whole large level's entities would slow down each hash, snapshot and retry.
 */
export function stockRows(world: World): void {
  const visit = world.resource(Visit);
  const { y } = world.store(Position);
  const rows = world.query(Beagle).map((beagle) => roomRowOf(world, beagle));
  const [top, bottom] = [Math.min(...rows) - ROWS_AROUND, Math.max(...rows) + ROWS_AROUND + 1];
  if (visit.stockedRows >= bottom) return;
  for (const entity of farSleepers(world)) {
    if (y[entity] < top * ROOM.rows * TILE) world.despawn(entity);
  }
  spawnBetween(world, Math.max(top, visit.stockedRows), bottom);
  visit.stockedRows = bottom;
}

/** Puts the level's contents back as they are at its start. */
export function restock(world: World): void {
  for (const entity of [
    ...farSleepers(world),
    ...world.query(SleepsWhenFar),
    ...world.query(Door),
    ...world.query(Boss),
  ]) {
    world.despawn(entity);
  }
  world.spawn(DoorPrefab, Position(standingIn(caveOf(world).level.exit)));
  world.resource(Visit).stockedRows = 0;
  stockRows(world);
}
