import {
  contacts,
  Position,
  Safe,
  Score,
  shared,
  teleport,
  Velocity,
  type World,
} from '@playhead/core';
import { PlatformerState } from '@playhead/physics';
import { actions, options } from '../actions';
import { layOut, ROOM } from '../cave/layout';
import { assemble, gridOf, type Level, makeLevel } from '../cave/level';
import { makeRoom } from '../cave/room';
import {
  Beagle,
  beagleOf,
  Cave,
  Charging,
  caveOf,
  Door,
  NextCave,
  StageTimer,
  Visit,
} from '../components';
import { DoorEntered, LevelBegan } from '../events';
import { BeaglePrefab } from '../prefabs';
import { BEAGLE_SIZE, TILE, Tuning } from '../tuning';
import { restock, standingIn } from './stocking';

function begin(world: World, isRetry: boolean): void {
  const { level } = caveOf(world);
  const beagle = beagleOf(world);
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
  restock(world);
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
  enter(world, makeLevel(world.seed, world.option(options.level), world.tuning(Tuning)));
}

export function retryLevel(world: World): void {
  const { stage, entryScore } = world.resource(Visit);
  if (stage !== 'exploring' || !world.input.pressed(actions.reset)) return;
  world.resource(Score).points = entryScore;
  begin(world, true);
}

export function enterDoor(world: World): void {
  const visit = world.resource(Visit);
  for (const [beagle, door] of contacts(world, Beagle, Door)) {
    if (visit.stage !== 'exploring') return;
    const tuning = world.tuning(Tuning);
    visit.stage = 'leaving';
    world.add(beagle, PlatformerState({ dashLeft: 0 }), Velocity({ x: 0 }));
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
