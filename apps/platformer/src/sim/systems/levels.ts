import {
  contacts,
  farSleepers,
  Position,
  Safe,
  Score,
  SleepsWhenFar,
  shared,
  teleport,
  type Vector,
  Velocity,
  type World,
} from '@playhead/core';
import { Platformer, PlatformerState } from '@playhead/physics';
import { actions, options } from '../actions';
import { layOut, ROOM } from '../cave/layout';
import { assemble, generateLevel, gridOf, type Level } from '../cave/level';
import { makeRoom } from '../cave/room';
import {
  Beagle,
  beagleOf,
  Cave,
  Charging,
  caveOf,
  Door,
  DoorEntered,
  Enemy,
  LevelBegan,
  NextCave,
  StageTimer,
  Treasure,
  Visit,
} from '../components';
import { BeaglePrefab, DoorPrefab, EnemyPrefab, TreasurePrefab } from '../prefabs';
import { BEAGLE_SIZE, ENEMY_SIZE, TILE, Tuning } from '../tuning';

/** The centre of something `height` high that stands in a cell. */
export function standingIn({ x, y }: Vector, height: number = TILE): Vector {
  return { x: (x + 0.5) * TILE, y: (y + 1) * TILE - height / 2 };
}

function populate(world: World, level: Level): void {
  for (const entity of [
    ...farSleepers(world),
    ...world.query(SleepsWhenFar),
    ...world.query(Door),
  ]) {
    world.despawn(entity);
  }
  const { speed, speedPerLevel, maxSpeed } = world.tuning(Tuning).enemies;
  const pace = Math.min(maxSpeed, speed + speedPerLevel * (level.number - 1));
  for (const { species, colour, facing, ...cell } of level.enemies) {
    world.spawn(
      EnemyPrefab,
      Enemy({ species, colour }),
      Position(standingIn(cell, ENEMY_SIZE.height)),
      Platformer({ runSpeed: pace * (0.75 + species / 4) }),
      PlatformerState({ facing }),
    );
  }
  for (const item of level.items) {
    world.spawn(TreasurePrefab, Treasure({ kind: item.kind }), Position(standingIn(item)));
  }
  world.spawn(DoorPrefab, Position(standingIn(level.exit)));
}

function begin(world: World, isRetry: boolean): void {
  const { level } = caveOf(world);
  const beagle = beagleOf(world);
  populate(world, level);
  world.remove(beagle, PlatformerState);
  world.remove(beagle, Safe);
  world.stopTimer(Charging);
  const facing = level.plans.find((plan) => plan.hasSpawn)?.onward === 'left' ? -1 : 1;
  world.add(beagle, PlatformerState({ facing, isGrounded: true }), Velocity({ x: 0, y: 0 }));
  teleport(world, beagle, standingIn(level.spawn, BEAGLE_SIZE.height));
  Object.assign(world.resource(Visit), {
    stage: 'exploring',
    startedAt: world.time,
    enemies: level.enemies.length,
  });
  world.emit(LevelBegan, { isRetry });
}

function enter(world: World, level: Level): void {
  shared(level.solid);
  world.resource(Cave).current = shared({ level, grid: gridOf(level) });
  Object.assign(world.resource(Visit), {
    entryScore: world.resource(Score).points,
    seen: [],
  });
  begin(world, false);
}

export function startFirstLevel(world: World): void {
  world.spawn(BeaglePrefab);
  enter(world, generateLevel(world.seed, world.option(options.level), world.tuning(Tuning)));
}

export function retryLevel(world: World): void {
  const { stage, entryScore } = world.resource(Visit);
  if (stage !== 'exploring' || !world.input.pressed(actions.reset)) return;
  world.resource(Score).points = entryScore;
  begin(world, true);
}

export function enterDoor(world: World): void {
  const visit = world.resource(Visit);
  for (const [, door] of contacts(world, Beagle, Door)) {
    if (visit.stage !== 'exploring') return;
    const tuning = world.tuning(Tuning);
    visit.stage = 'leaving';
    world.resource(NextCave).layout = shared(
      layOut(world.seed, caveOf(world).level.number + 1, tuning),
    );
    world.startTimer(StageTimer, tuning.doorTime);
    world.emit(DoorEntered, { at: world.get(door, Position) });
  }
}

/** Makes a few rooms of the next level in each tick, and moves in once all are made. */
export function digNextLevel(world: World): void {
  const next = world.resource(NextCave);
  const { layout, rooms } = next;
  if (!layout) return;
  const tuning = world.tuning(Tuning);
  const number = caveOf(world).level.number + 1;
  const goal = Math.min(layout.plans.length, rooms.length + Math.max(1, tuning.cave.roomsPerTick));
  if (rooms.length < goal) {
    while (rooms.length < goal)
      rooms.push(makeRoom(world.seed, number, layout, rooms.length, tuning));
  } else if (world.timeLeft(StageTimer) === 0) {
    enter(world, assemble(world.seed, number, layout, rooms, tuning));
    Object.assign(next, { layout: undefined, rooms: [] });
  }
}

export function noteRoom(world: World): void {
  const { x, y } = world.get(beagleOf(world), Position);
  const { columns } = caveOf(world).level.rooms;
  const room = Math.floor(y / TILE / ROOM.rows) * columns + Math.floor(x / TILE / ROOM.columns);
  const { seen } = world.resource(Visit);
  if (!seen.includes(room)) seen.push(room);
}
