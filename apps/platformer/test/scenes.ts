import {
  createTileGrid,
  farSleepers,
  Position,
  SleepsWhenFar,
  setTile,
  teleport,
} from '@playhead/core';
import { characterOf, Platformer, PlatformerState } from '@playhead/physics';
import { arrange, stepUntil } from '@playhead/testing';
import { game } from '../src';
import { beagleOf, Cave, caveOf, Visit } from '../src/sim/components';
import { EnemyPrefab } from '../src/sim/prefabs';
import { spawnEnemy, standingIn } from '../src/sim/systems/stocking';
import { BEAGLE_SIZE, ENEMY_SIZE, SPECIES, TILE } from '../src/sim/tuning';

export const FLOOR_ROW = 15;

/** A run in an empty hall, 60 tiles long, with the beagle on its floor at column 10, and any second one at 30. */
export function hall({ rock = [], tuning = {}, seed = 1, players = 1 } = {}) {
  const sim = arrange(
    game,
    (world) => {
      for (const entity of [...world.query(SleepsWhenFar), ...farSleepers(world)])
        world.despawn(entity);
      const grid = createTileGrid({
        columns: 60,
        rows: FLOOR_ROW + 1,
        tileWidth: TILE,
        outside: 1,
      });
      for (const [column, row, tile = 1] of rock) setTile(grid, column, row, tile);
      world.resource(Cave).current = { level: caveOf(world).level, grid };
      world.resource(Visit).enemies = 0;
      for (let player = 0; player < players; player++) {
        put({ world }, { x: 10 + 20 * player, y: FLOOR_ROW }, player);
      }
    },
    { seed, tuning, players },
  );
  sim.step();
  return sim;
}

export function put({ world }, cell, player = 0) {
  teleport(world, beagleOf(world, player), standingIn(cell, BEAGLE_SIZE.height));
}

export function beagle({ world }, player = 0) {
  return characterOf(world, beagleOf(world, player));
}

export function addEnemy({ world }, x, { y = FLOOR_ROW, runSpeed = 0 } = {}) {
  world.resource(Visit).enemies++;
  const place = Position(standingIn({ x, y }, ENEMY_SIZE.height));
  return world.spawn(EnemyPrefab, place, Platformer({ runSpeed }), PlatformerState({ facing: 1 }));
}

/** Puts the beagle at the door, and steps until the next level has begun. */
export function goThroughDoor(sim) {
  const { number, exit } = caveOf(sim.world).level;
  put(sim, exit);
  return stepUntil(sim, () => sim.status().level > number);
}

/** Puts an alien of a species on the hall's floor, as a level would. */
export function addAlien({ world }, species, x, facing = -1) {
  world.resource(Visit).enemies++;
  return spawnEnemy(world, {
    species: SPECIES.indexOf(species),
    colour: 0,
    facing,
    x,
    y: FLOOR_ROW,
  });
}
