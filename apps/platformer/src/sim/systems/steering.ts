import {
  cellAt,
  clamp,
  type Entity,
  Position,
  type TileGrid,
  tileAt,
  type Vector,
  type World,
} from '@playhead/core';
import { Platformer, PlatformerIntent, PlatformerState } from '@playhead/physics';
import { actions } from '../actions';
import { Beagle, caveOf, Enemy, isStanding, playerOf, Visit } from '../components';
import { ENEMY_SIZE, TILE, Tuning } from '../tuning';

function steer(world: World, beagle: Entity): void {
  const input = world.inputOf(playerOf(world, beagle));
  const { stage } = world.resource(Visit);
  // Given on each tick, so that a retune in the inspector is felt at once.
  world.add(beagle, Platformer(world.tuning(Tuning).moves));
  if (stage === 'exploring' && isStanding(world, beagle)) {
    world.add(
      beagle,
      PlatformerIntent({
        move: input.axis(actions.move),
        jump: input.held(actions.jump),
        dash: input.held(actions.dash),
      }),
    );
    return;
  }
  const toDoor = caveOf(world).level.exit.x + 0.5 - world.get(beagle, Position).x / TILE;
  world.add(
    beagle,
    PlatformerIntent({
      move: stage === 'leaving' ? clamp(toDoor, -1, 1) : 0,
      jump: false,
      dash: false,
    }),
  );
}

export function steerBeagle(world: World): void {
  for (const beagle of world.query(Beagle)) steer(world, beagle);
}

/** The way that an enemy walks next: on, unless a wall or a ledge is just ahead. */
export function patrol(grid: TileGrid, { x, y }: Vector, facing: number): number {
  const { column, row } = cellAt(grid, { x: x + facing * (ENEMY_SIZE.width / 2 + 2), y });
  return tileAt(grid, column, row) || !tileAt(grid, column, row + 1) ? -facing : facing;
}

export function steerEnemies(world: World): void {
  const { grid } = caveOf(world);
  const { move } = world.store(PlatformerIntent);
  const { facing } = world.store(PlatformerState);
  for (const enemy of world.query(Enemy)) {
    move[enemy] = patrol(grid, world.get(enemy, Position), facing[enemy]);
  }
}
