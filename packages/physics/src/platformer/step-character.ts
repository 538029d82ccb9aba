import { approach, clamp, type Values } from '@playhead/core';
import type { Terrain } from '../tiles/terrain';
import type { Character } from './character';
import { moveOf, type PlatformerIntent, type PlatformerMoves } from './components';
import { fallGravity, riseGravity, speedToRise } from './gravity';
import { groundUnder, keepOnGround } from './ground';
import { climbLadder, holdLadder } from './ladders';
import { pushOut } from './push-out';
import { moveAcross, moveDown, moveUp } from './slide';
import { hasObstacles, type Surroundings, sweep } from './surroundings';
import { countDown, DT } from './tick';
import { feelForWall, slideDownWall, tryWallJump } from './walls';

/** What a character is asked to do for one tick. What is left out is released. */
export type Intent = Omit<ClimbingIntent, 'climb'>;

/** An {@link Intent} that may also ask to climb a ladder. */
export type ClimbingIntent = Readonly<Partial<Values<typeof PlatformerIntent.schema>>>;

/** What a character did in one tick. */
export interface CharacterStep {
  /** A jump off a wall or a ladder counts as one off the ground. */
  readonly jump: 'ground' | 'air' | undefined;
  readonly beganDash: boolean;
}

/** The share of gravity that acts during `floatTime`. */
const FLOAT_GRAVITY = 0.35;
/** The share of its grip with which a character in the air loses speed above `runSpeed`. */
const COASTING_GRIP = 0.06;

function tryDash(character: Character, moves: PlatformerMoves): boolean {
  if (moves.dashDistance <= 0 || character.dashWait > 0) return false;
  if (!character.isGrounded && !character.isClimbing) {
    if (character.airDashesLeft <= 0) return false;
    character.airDashesLeft--;
  }
  character.dashLeft = Math.max(DT, moves.dashTime);
  character.dashWait = character.dashLeft + moves.dashCooldown;
  character.isJumping = false;
  return true;
}

function takeOff(character: Character, moves: PlatformerMoves, height: number): void {
  character.speedY = -speedToRise(moves, height);
  character.isJumping = true;
  character.isGrounded = false;
  character.floatLeft = moves.floatTime;
  character.bufferLeft = 0;
  character.graceLeft = 0;
  character.dashLeft = 0;
}

function tryJump(
  character: Character,
  moves: PlatformerMoves,
  move: number,
  around: Surroundings,
): CharacterStep['jump'] {
  const isAirJump = !character.isGrounded && character.graceLeft === 0;
  if (isAirJump && tryWallJump(character, moves)) {
    takeOff(character, moves, moveOf(moves, 'wallJumpHeight'));
    return 'ground';
  }
  if (isAirJump) {
    // A press just above the ground is meant for the ground, so it waits instead of spending a jump.
    const soon = Math.max(0, (character.speedY * (character.bufferLeft - DT)) / 2);
    if (character.airJumpsLeft <= 0 || sweep(around, character, 'y', soon) < soon) return undefined;
    character.airJumpsLeft--;
  }
  if (isAirJump || character.dashLeft > 0) {
    character.speedX = move * moves.runSpeed * moves.jumpBoost;
  }
  takeOff(character, moves, isAirJump ? moves.airJumpHeight : moves.jumpHeight);
  return isAirJump ? 'air' : 'ground';
}

function run(character: Character, moves: PlatformerMoves, move: number): void {
  const { speedX, isGrounded } = character;
  const isBraking = move === 0 || move * speedX < 0;
  const time = isBraking ? moves.stopTime : moves.speedUpTime;
  const isCoasting = !isBraking && Math.abs(speedX) > moves.runSpeed;
  const grip = isGrounded ? 1 : moves.airControl * (isCoasting ? COASTING_GRIP : 1);
  const change = (moves.runSpeed * grip * DT) / Math.max(DT, time);
  character.speedX = approach(speedX, move * moves.runSpeed, change);
}

/** Applies gravity, and gives the distance to fall. The mean speed makes heights exact. */
function fall(character: Character, moves: PlatformerMoves, isHeld: boolean): number {
  const before = character.speedY;
  let gravity = before < 0 ? riseGravity(moves) : fallGravity(moves);
  if (character.isJumping && before < 0 && !isHeld) {
    gravity *=
      moves.jumpHeight / clamp(moves.minJumpHeight, moves.jumpHeight / 100, moves.jumpHeight);
  } else if (character.isJumping && before >= 0 && character.floatLeft > 0) {
    character.floatLeft = countDown(character.floatLeft);
    if (isHeld) gravity *= FLOAT_GRAVITY;
  }
  character.speedY = Math.min(before + gravity * DT, before < 0 ? 0 : moves.maxFallSpeed);
  return ((before + character.speedY) / 2) * DT;
}

function dash(character: Character, moves: PlatformerMoves, around: Surroundings): void {
  const speed = (character.facing * moves.dashDistance) / Math.max(DT, moves.dashTime);
  character.speedX = speed;
  character.speedY = 0;
  moveAcross(around, character, moves, speed * Math.min(DT, character.dashLeft));
  character.dashLeft = countDown(character.dashLeft);
  if (character.dashLeft === 0) {
    character.speedX = clamp(character.speedX, -moves.runSpeed, moves.runSpeed);
  }
}

function travel(
  character: Character,
  moves: PlatformerMoves,
  { jump: isJumpHeld = false, drop = false }: Intent,
  move: number,
  around: Surroundings,
): void {
  if (character.dashLeft > 0) {
    dash(character, moves, around);
    moveDown(around, character, moves, 0, drop);
    return;
  }
  if (character.stunLeft === 0 && !character.wallJumpLeft) run(character, moves, move);
  const descent = slideDownWall(character, moves, fall(character, moves, isJumpHeld));
  const climbed = moveAcross(around, character, moves, character.speedX * DT);
  // What a slope has lifted it by is part of its rise, so a jump uphill is no higher.
  if (descent < 0) moveUp(around, character, moves, Math.min(0, descent + climbed), move);
  else moveDown(around, character, moves, descent, drop);
}

/** Does for one tick what a character is asked to. */
export function obey(
  character: Character,
  moves: PlatformerMoves,
  intent: ClimbingIntent,
  around: Surroundings,
): CharacterStep {
  const { jump: isJumpHeld = false, dash: isDashHeld = false } = intent;
  const isFree = character.stunLeft === 0;
  const move = isFree ? clamp(intent.move ?? 0, -1, 1) : 0;
  const climb = clamp(intent.climb ?? 0, -1, 1);
  if (move !== 0 && character.dashLeft === 0 && !character.wallJumpLeft) {
    character.facing = Math.sign(move);
  }
  holdLadder(around, character, moves, climb);
  if (character.isGrounded || character.isClimbing) {
    character.airJumpsLeft = moves.airJumps;
    character.airDashesLeft = moves.airDashes;
    character.graceLeft = moves.ledgeGrace + DT;
    character.isJumping = false;
  }
  if (isJumpHeld && !character.wasJumpHeld) character.bufferLeft = moves.jumpBuffer + DT;
  const beganDash = isFree && isDashHeld && !character.wasDashHeld && tryDash(character, moves);
  const jump =
    isFree && character.bufferLeft > 0 ? tryJump(character, moves, move, around) : undefined;
  character.isClimbing &&= !jump && !beganDash;

  if (character.isClimbing) climbLadder(around, character, moves, { x: move, y: climb });
  else travel(character, moves, intent, move, around);
  feelForWall(around, character, moves, move);

  character.wasJumpHeld = isJumpHeld;
  character.wasDashHeld = isDashHeld;
  character.graceLeft = countDown(character.graceLeft);
  character.bufferLeft = countDown(character.bufferLeft);
  character.dashWait = countDown(character.dashWait);
  character.stunLeft = countDown(character.stunLeft);
  character.wallJumpLeft &&= countDown(character.wallJumpLeft);
  return { jump, beganDash };
}

/** A crushed character can only shuffle sideways: a fall would take it through what it lies in. */
function shuffle(
  character: Character,
  moves: PlatformerMoves,
  { move = 0 }: Intent,
  around: Surroundings,
): CharacterStep {
  character.x += sweep(around, character, 'x', clamp(move, -1, 1) * moves.runSpeed * DT);
  character.speedX = character.speedY = 0;
  return { jump: undefined, beganDash: false };
}

/** Moves on by one tick a character that has been pushed out of whatever it could be. */
export function stepAmong(
  character: Character,
  moves: PlatformerMoves,
  intent: ClimbingIntent,
  around: Surroundings,
): CharacterStep {
  if (character.isCrushed) return shuffle(character, moves, intent, around);
  const { x, isGrounded, speedY } = character;
  const stood = isGrounded && speedY >= 0 && hasObstacles(around) && groundUnder(around, character);
  const step = obey(character, moves, intent, around);
  if (stood && !step.jump && !character.isGrounded && !character.isClimbing) {
    keepOnGround(around, character, moves, character.x - x, intent.drop);
  }
  return step;
}

/**
 * Moves a character on by one tick, in place, against tiles alone. The controller runs on this, so
 * an AI or an aiming guide that calls it on a copy learns exactly where a move will end.
 */
export function stepCharacter(
  character: Character,
  moves: PlatformerMoves,
  intent: ClimbingIntent,
  terrain?: Terrain,
): CharacterStep {
  const around = { terrain, bodies: [] };
  pushOut(around, character);
  return stepAmong(character, moves, intent, around);
}
