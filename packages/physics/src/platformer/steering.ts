// A character's way is swept exactly against tiles and fixed bodies, so it never sinks, snags or is
// squeezed into one. The engine then carries it along that way, and whatever dynamic bodies do to it
// is added after.

import { type Entity, hypot, Position, type Vector, Velocity, type World } from '@playhead/core';
import { Body } from '../body/body';
import { createSweptBodies } from '../contact/swept-contacts';
import { minus } from '../shape/polygon';
import type { Terrain } from '../tiles/terrain';
import { type Character, characterOf, movesOf, storeCharacter } from './character';
import { Crushed, moveOf, Platformer, PlatformerIntent, type PlatformerMoves } from './components';
import { type Course, sendOff, takeOverBody } from './course';
import { type Meeting, meetingOf, rebound, reportMeetings } from './fixed-contacts';
import { speedToRise } from './gravity';
import { groundUnder, keepOnGround, shift, steepestGradient } from './ground';
import {
  beyondRounding,
  keepOnLoose,
  loosePiecesNear,
  pushBack,
  supportOf,
  withGrip,
} from './loose-bodies';
import { velocityAt } from './motion';
import { bodiesNear, furthestFixedTravel, isMoving, obstaclesOf } from './near-bodies';
import { pushOut } from './push-out';
import { ride } from './riding';
import { stepAmong } from './step-character';
import { hasObstacles, type Surroundings, sweep } from './surroundings';
import { floorOf, touchesOf } from './touches';

/** What all characters share in one tick. */
interface Level {
  readonly world: World;
  readonly terrain: Terrain | undefined;
  /** As `furthestFixedTravel` gives it. */
  readonly fixedTravel: number | undefined;
}

interface SweptCourse extends Course {
  readonly moves: PlatformerMoves;
  /** With the bodies where the tick leaves them. */
  readonly around: Surroundings;
  /** It stood on a dynamic body, and hasn't jumped. */
  readonly isOnLoose: boolean;
}

/** A bound on how far a character can take itself across or up in a second. */
function topSpeedOf({ speedX, speedY }: Character, moves: PlatformerMoves, dt: number): number {
  const { runSpeed, jumpBoost, dashDistance, dashTime, jumpHeight, airJumpHeight } = moves;
  return Math.max(
    Math.abs(speedX) + Math.abs(speedY) + Math.abs(runSpeed) * Math.max(1, jumpBoost),
    dashDistance / Math.max(dt, dashTime),
    speedToRise(moves, Math.max(jumpHeight, airJumpHeight, moveOf(moves, 'wallJumpHeight'))),
    moveOf(moves, 'climbSpeed'),
  );
}

/** The fixed bodies that a character could meet in this tick, if it is also pushed by `push`. */
function bodiesInReach(
  { world, fixedTravel }: Level,
  entity: Entity,
  character: Character,
  moves: PlatformerMoves,
  push = 0,
): Entity[] {
  if (fixedTravel === undefined) return [];
  const travel = topSpeedOf(character, moves, world.dt) * world.dt + fixedTravel + push;
  const aside = hypot(character.width, character.height) + moves.cornerSlide;
  const radius = aside + 2 * moveOf(moves, 'stepHeight') + travel * (2 + steepestGradient(moves));
  return bodiesNear(world, entity, character, radius, 'fixed');
}

function surroundingsOf(
  { world, terrain }: Level,
  bodies: readonly Entity[],
  when: 'now' | 'next',
): Surroundings {
  return { terrain, bodies: bodies.flatMap((body) => obstaclesOf(world, body, when)) };
}

function setCourse(level: Level, entity: Entity): SweptCourse {
  const { world } = level;
  takeOverBody(world, entity);
  const before = characterOf(world, entity);
  const character = { ...before };
  const moves = movesOf(world, entity);

  let bodies = bodiesInReach(level, entity, character, moves);
  let around = surroundingsOf(level, bodies, 'now');
  pushOut(around, character);
  const start = { x: character.x, y: character.y };
  if (start.x !== before.x || start.y !== before.y) {
    // A jump, which must not bat the bodies on its way.
    world.add(entity, Position(start));
    bodies = bodiesInReach(level, entity, character, moves);
    around = surroundingsOf(level, bodies, 'now');
  }

  const stands = character.isGrounded && character.speedY >= 0 && !character.isCrushed;
  const loose =
    stands && !groundUnder(around, character)
      ? floorOf(loosePiecesNear(world, entity, character, moves), character, moves)
      : undefined;
  // The game may have lowered the floor by writing its `Position`.
  if (stands && !loose && bodies.length > 0) keepOnGround(around, character, moves, 0);
  const floor = stands ? floorOf(around.bodies, character, moves) : undefined;
  if (bodies.some((body) => isMoving(world, body))) around = surroundingsOf(level, bodies, 'next');
  ride(world, around, character, moves, floor);
  if (loose) {
    const { x } = velocityAt(world, loose.entity, loose.point);
    shift(around, character, moves, { x: x * world.dt, y: 0 });
  }

  const { x } = character;
  const step = stepAmong(character, moves, world.get(entity, PlatformerIntent), around);
  if (step.jump && floor && isMoving(world, floor.entity)) {
    // Otherwise a rising lift would catch up with the jump.
    character.speedY += Math.min(0, velocityAt(world, floor.entity, floor.point).y);
  } else if (!step.jump && loose && !character.isGrounded) {
    // It follows a tilted floor downhill. Uphill, the engine lifts it.
    const descent = ((x - character.x) * loose.normal.x) / loose.normal.y;
    character.y += sweep(around, character, 'y', Math.max(0, descent));
  }
  const velocity = sendOff(world, entity, step, start, character);
  return {
    entity,
    before,
    character,
    velocity,
    moves,
    around,
    isOnLoose: loose !== undefined && !step.jump,
  };
}

function differenceOf(a: Vector, b: Vector): Vector {
  return { x: beyondRounding(a.x - b.x), y: beyondRounding(a.y - b.y) };
}

/** Moves a character by a push, and gives the surroundings that it ends in. */
function takePush(
  level: Level,
  { entity, moves, around }: SweptCourse,
  character: Character,
  push: Vector,
): Surroundings {
  if (push.x === 0 && push.y === 0) return around;
  const bodies = bodiesInReach(level, entity, character, moves, hypot(push.x, push.y));
  const wider = surroundingsOf(level, bodies, 'now');
  if (!character.isCrushed) shift(wider, character, moves, push);
  return wider;
}

function brace(level: Level, course: SweptCourse): void {
  const place = level.world.get(course.entity, Position);
  const push = differenceOf(place, course.character);
  if (push.x === 0 && push.y === 0) return;
  const trial = { ...course.character };
  takePush(level, course, trial, push);
  pushBack(level.world, course.entity, minus(place, trial));
}

/** Adds to a character what dynamic bodies did to it, and gives the surroundings that it ends in. */
function yieldToBodies(level: Level, course: SweptCourse): Surroundings {
  const { world } = level;
  const { entity, character, velocity, moves, isOnLoose } = course;
  let loose = character.speedY >= 0 ? supportOf(world, entity, moves) : undefined;
  const push = withGrip(differenceOf(world.get(entity, Position), character), loose);
  const kick = withGrip(differenceOf(world.get(entity, Velocity), velocity), loose);
  const around = takePush(level, course, character, push);
  character.speedX += kick.x;
  character.speedY += kick.y;
  if (character.isGrounded && character.speedY >= 0 && push.x !== 0 && hasObstacles(around)) {
    keepOnGround(around, character, moves, push.x);
  } else if (loose || (isOnLoose && character.speedY >= 0)) {
    const pieces = loosePiecesNear(world, entity, character, moves);
    loose = keepOnLoose(around, pieces, character, moves) ?? loose;
  }
  if (loose) {
    character.isGrounded = true;
    character.speedY = Math.max(0, velocityAt(world, loose.entity, loose.point).y);
  }
  return around;
}

function finishCourse(level: Level, course: SweptCourse): Meeting[] {
  const { world } = level;
  const { entity, before, character } = course;
  const around = yieldToBodies(level, course);
  const approach = { x: before.speedX, y: before.speedY };
  const meetings = touchesOf(around.bodies, character).map((touch) =>
    meetingOf(world, entity, touch, approach),
  );
  for (const meeting of meetings) rebound(world, character, meeting, approach);
  storeCharacter(world, entity, character, before);
  if (character.isCrushed && !before.isCrushed) world.emit(Crushed, { entity });
  return meetings;
}

/** Sets each character's course, and gives the function that finishes them after the bodies' step. */
export function steer(world: World, terrain: Terrain | undefined): () => void {
  const level = { world, terrain, fixedTravel: furthestFixedTravel(world) };
  const courses = world.query(Platformer).map((entity) => setCourse(level, entity));
  const swept = world.scratch(createSweptBodies);
  const { isSensor } = world.store(Body);
  swept.clear();
  for (const { entity } of courses) if (!isSensor[entity]) swept.add(entity);
  return () => {
    // All brace first, since what one pushes back may be another character.
    for (const course of courses) brace(level, course);
    const meetings = courses.flatMap((course) => finishCourse(level, course));
    reportMeetings(world, meetings);
  };
}
