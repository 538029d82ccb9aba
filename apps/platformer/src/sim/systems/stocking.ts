import {
  type Entity,
  farSleepers,
  Position,
  type ReadonlyWorld,
  SleepsWhenFar,
  type Vector,
  type World,
} from '@playhead/core';
import { Platformer, PlatformerState } from '@playhead/physics';
import { ROOM } from '../cave/layout';
import { Beagle, caveOf, Door, Enemy, Treasure, Visit } from '../components';
import { DoorPrefab, EnemyPrefab, TreasurePrefab } from '../prefabs';
import { ENEMY_SIZE, TILE, Tuning } from '../tuning';

/** How many rows of rooms above and below the beagle's have their contents: more than any screen shows. */
const ROWS_AROUND = 2;

/** The centre of something `height` high that stands in a cell. */
export function standingIn({ x, y }: Vector, height: number = TILE): Vector {
  return { x: (x + 0.5) * TILE, y: (y + 1) * TILE - height / 2 };
}

/** The row of rooms that an entity is in, from 0 at the top. */
export function roomRowOf(world: ReadonlyWorld, entity: Entity): number {
  return Math.floor(world.store(Position).y[entity] / TILE / ROOM.rows);
}

function spawnBetween(world: World, top: number, bottom: number): void {
  const { level } = caveOf(world);
  const { speed, speedPerLevel, maxSpeed } = world.tuning(Tuning).enemies;
  const pace = Math.min(maxSpeed, speed + speedPerLevel * (level.number - 1));
  const isBetween = ({ y }: Vector): boolean => y >= top * ROOM.rows && y < bottom * ROOM.rows;
  for (const { species, colour, facing, ...cell } of level.enemies.filter(isBetween)) {
    world.spawn(
      EnemyPrefab,
      Enemy({ species, colour }),
      Position(standingIn(cell, ENEMY_SIZE.height)),
      Platformer({ runSpeed: pace * (0.75 + species / 4) }),
      PlatformerState({ facing }),
    );
  }
  for (const item of level.items.filter(isBetween)) {
    world.spawn(TreasurePrefab, Treasure({ kind: item.kind }), Position(standingIn(item)));
  }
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
  ]) {
    world.despawn(entity);
  }
  world.spawn(DoorPrefab, Position(standingIn(caveOf(world).level.exit)));
  world.resource(Visit).stockedRows = 0;
  stockRows(world);
}
