import {
  addScore,
  contacts,
  type Entity,
  OwnedBy,
  Position,
  Safe,
  Score,
  scoreOf,
  shared,
  teleport,
  Velocity,
  type World,
} from '@playhead/core';
import { PlatformerState } from '@playhead/physics';
import { actions, options } from '../actions';
import { layOut, ROOM } from '../cave/layout';
import { assemble, furnishedGridOf, type Level, makeLevel } from '../cave/level';
import { isFooting, limitsOf } from '../cave/reach';
import { makeRoom } from '../cave/room';
import {
  Beagle,
  Boss,
  Cave,
  CHARGING,
  caveOf,
  Door,
  EntryScores,
  isStanding,
  NextCave,
  Powers,
  playerOf,
  StageTimer,
  Visit,
} from '../components';
import { DoorEntered, LevelBegan } from '../events';
import { BeaglePrefab } from '../prefabs';
import { BEAGLE_SIZE, TILE, Tuning } from '../tuning';
import { spawnBoss } from './boss';
import { bringPartner } from './partners';
import { restock, roomRowOf, standingIn } from './stocking';

/** A second beagle starts a tile to one side of the first, where there is ground. */
function putAtStart(world: World, beagle: Entity): void {
  const { level, grid } = caveOf(world);
  const player = playerOf(world, beagle);
  world.remove(beagle, PlatformerState);
  world.remove(beagle, Safe);
  world.stopTimer(CHARGING[player]);
  const facing = level.plans.find((plan) => plan.hasSpawn)?.onward === 'left' ? -1 : 1;
  world.add(beagle, PlatformerState({ facing, isGrounded: true }), Velocity({ x: 0, y: 0 }));
  const { x, y } = level.spawn;
  const columns = [x - player * facing, x + player * facing];
  const column = columns.find((each) => isFooting(grid, each, y)) ?? x;
  teleport(world, beagle, standingIn({ x: column, y }, BEAGLE_SIZE.height));
}

function begin(world: World, isRetry: boolean): void {
  const { level } = caveOf(world);
  for (const beagle of world.query(Beagle)) putAtStart(world, beagle);
  Object.assign(world.resource(Visit), {
    stage: 'exploring',
    startedAt: world.time,
    enemies: level.enemies.length,
  });
  restock(world);
  if (level.hasBoss) spawnBoss(world);
  world.emit(LevelBegan, { isRetry });
}

function setCave(world: World, level: Level): void {
  shared(level.solid);
  world.resource(Cave).current = shared({ level, grid: furnishedGridOf(level) });
}

function enter(world: World, level: Level): void {
  setCave(world, level);
  Object.assign(world.resource(Visit), {
    entryScore: world.resource(Score).points,
    seen: [],
  });
  if (world.players > 1) {
    world.resource(EntryScores).points = [scoreOf(world, 0), scoreOf(world, 1)];
  }
  begin(world, false);
}

export function startFirstLevel(world: World): void {
  // A lone beagle has no owner, as in every stored run.
  if (world.players === 1) world.spawn(BeaglePrefab);
  else for (const player of [0, 1]) world.spawn(BeaglePrefab, OwnedBy({ player }));
  enter(
    world,
    makeLevel(world.seed, world.option(options.level), world.tuning(Tuning), world.rules),
  );
}

/** Two must agree to start again: every beagle that is standing holds the button. */
function isRetryAsked(world: World): boolean {
  const inputs = world
    .query(Beagle)
    .filter((beagle) => isStanding(world, beagle))
    .map((beagle) => world.inputOf(playerOf(world, beagle)));
  return (
    inputs.some((input) => input.pressed(actions.reset)) &&
    inputs.every((input) => input.held(actions.reset))
  );
}

/** A cave that was made for another jump may have no way through, so it is made again. */
function refitCave(world: World): void {
  const tuning = world.tuning(Tuning);
  const { number, limits } = caveOf(world).level;
  if (!limits || JSON.stringify(limits) === JSON.stringify(limitsOf(tuning))) return;
  setCave(world, makeLevel(world.seed, number, tuning, world.rules));
  world.resource(Visit).seen = [];
}

export function retryLevel(world: World): void {
  const { stage, entryScore } = world.resource(Visit);
  if (stage !== 'exploring' || !isRetryAsked(world)) return;
  for (const [player, points] of world.resource(EntryScores).points.entries()) {
    addScore(world, points - scoreOf(world, player), undefined, player);
  }
  world.resource(Score).points = entryScore;
  for (const beagle of world.query(Powers)) world.remove(beagle, Powers);
  refitCave(world);
  begin(world, true);
}

export function enterDoor(world: World): void {
  if (world.first(Boss) !== undefined) return;
  const visit = world.resource(Visit);
  for (const [beagle, door] of contacts(world, Beagle, Door)) {
    if (visit.stage !== 'exploring' || !isStanding(world, beagle)) continue;
    const tuning = world.tuning(Tuning);
    visit.stage = 'leaving';
    world.add(beagle, PlatformerState({ dashLeft: 0 }), Velocity({ x: 0 }));
    bringPartner(world, beagle);
    world.resource(NextCave).layout = shared(
      layOut(world.seed, caveOf(world).level.number + 1, tuning),
    );
    world.startTimer(StageTimer, tuning.doorTime);
    world.emit(DoorEntered, { at: world.get(door, Position), player: playerOf(world, beagle) });
  }
}

/** Makes a few rooms of the next level in each tick, and moves in once all are made. */
export function digNextLevel(world: World): void {
  const next = world.resource(NextCave);
  if (!next.layout) return;
  const tuning = world.tuning(Tuning);
  const number = caveOf(world).level.number + 1;
  if (next.rooms.length < next.layout.plans.length) {
    // After a retuning, the old plan may have a doorway that the beagle can no longer reach.
    const plan = layOut(world.seed, number, tuning);
    if (JSON.stringify(plan) !== JSON.stringify(next.layout)) {
      Object.assign(next, { layout: shared(plan), rooms: [] });
    }
  }
  const { layout, rooms } = next;
  const goal = Math.min(layout.plans.length, rooms.length + Math.max(1, tuning.cave.roomsPerTick));
  if (rooms.length < goal) {
    while (rooms.length < goal)
      rooms.push(makeRoom(world.seed, number, layout, rooms.length, tuning, world.rules));
  } else if (world.timeLeft(StageTimer) === 0) {
    enter(world, assemble(world.seed, number, layout, rooms, tuning, world.rules));
    Object.assign(next, { layout: undefined, rooms: [] });
  }
}

export function noteRoom(world: World): void {
  const { x } = world.store(Position);
  const { columns } = caveOf(world).level.rooms;
  const { seen } = world.resource(Visit);
  for (const beagle of world.query(Beagle)) {
    const room = roomRowOf(world, beagle) * columns + Math.floor(x[beagle] / TILE / ROOM.columns);
    if (!seen.includes(room)) seen.push(room);
  }
}
