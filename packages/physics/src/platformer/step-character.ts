import { approach, clamp, TICKS_PER_SECOND, type Values } from '@playhead/core';
import { sweep, type Terrain } from '../tiles/terrain';
import type { Character } from './character';
import type { PlatformerIntent, PlatformerMoves } from './components';
import { fallGravity, riseGravity, speedToRise } from './gravity';
import { moveAcross, moveUp } from './slide';

/** What a character is asked to do for one tick. What is left out is released. */
export type Intent = Readonly<Partial<Values<typeof PlatformerIntent.schema>>>;

/** What a character did in one tick. */
export interface CharacterStep {
  readonly jump: 'ground' | 'air' | undefined;
  readonly beganDash: boolean;
}

const DT = 1 / TICKS_PER_SECOND;
/** The share of gravity that acts during `floatTime`. */
const FLOAT_GRAVITY = 0.35;
/** The share of its grip with which a character in the air loses speed above `runSpeed`. */
const COASTING_GRIP = 0.06;

function countDown(seconds: number): number {
  return seconds > DT * 1.001 ? seconds - DT : 0;
}

function tryDash(character: Character, moves: PlatformerMoves): boolean {
  if (moves.dashDistance <= 0 || character.dashWait > 0) return false;
  if (!character.isGrounded) {
    if (character.airDashesLeft <= 0) return false;
    character.airDashesLeft--;
  }
  character.dashLeft = Math.max(DT, moves.dashTime);
  character.dashWait = character.dashLeft + moves.dashCooldown;
  character.isJumping = false;
  return true;
}

function tryJump(
  character: Character,
  moves: PlatformerMoves,
  move: number,
  terrain: Terrain | undefined,
): CharacterStep['jump'] {
  const isAirJump = !character.isGrounded && character.graceLeft === 0;
  if (isAirJump) {
    // A press just above the ground is meant for the ground, so it waits instead of spending a jump.
    const soon = Math.max(0, (character.speedY * (character.bufferLeft - DT)) / 2);
    if (character.airJumpsLeft <= 0 || sweep(terrain, character, 'y', soon) < soon)
      return undefined;
    character.airJumpsLeft--;
  }
  if (isAirJump || character.dashLeft > 0) {
    character.speedX = move * moves.runSpeed * moves.jumpBoost;
  }
  character.speedY = -speedToRise(moves, isAirJump ? moves.airJumpHeight : moves.jumpHeight);
  character.isJumping = true;
  character.isGrounded = false;
  character.floatLeft = moves.floatTime;
  character.bufferLeft = 0;
  character.graceLeft = 0;
  character.dashLeft = 0;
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

function dash(character: Character, moves: PlatformerMoves, terrain: Terrain | undefined): void {
  const speed = (character.facing * moves.dashDistance) / Math.max(DT, moves.dashTime);
  character.speedX = speed;
  character.speedY = 0;
  moveAcross(terrain, character, speed * Math.min(DT, character.dashLeft), moves.cornerSlide);
  character.dashLeft = countDown(character.dashLeft);
  if (character.dashLeft === 0) {
    character.speedX = clamp(character.speedX, -moves.runSpeed, moves.runSpeed);
  }
}

/**
 * Moves a character on by one tick, in place, against tiles alone. The controller runs on this, so
 * an AI or an aiming guide that calls it on a copy learns exactly where a move will end.
 */
export function stepCharacter(
  character: Character,
  moves: PlatformerMoves,
  { move: asked = 0, jump: isJumpHeld = false, dash: isDashHeld = false, drop = false }: Intent,
  terrain?: Terrain,
): CharacterStep {
  const isFree = character.stunLeft === 0;
  const move = isFree ? clamp(asked, -1, 1) : 0;
  if (move !== 0 && character.dashLeft === 0) character.facing = Math.sign(move);
  if (character.isGrounded) {
    character.airJumpsLeft = moves.airJumps;
    character.airDashesLeft = moves.airDashes;
    character.graceLeft = moves.ledgeGrace + DT;
    character.isJumping = false;
  }
  if (isJumpHeld && !character.wasJumpHeld) character.bufferLeft = moves.jumpBuffer + DT;
  const beganDash = isFree && isDashHeld && !character.wasDashHeld && tryDash(character, moves);
  const jump =
    isFree && character.bufferLeft > 0 ? tryJump(character, moves, move, terrain) : undefined;

  let descent = 0;
  if (character.dashLeft > 0) {
    dash(character, moves, terrain);
  } else {
    if (isFree) run(character, moves, move);
    descent = fall(character, moves, isJumpHeld);
    moveAcross(terrain, character, character.speedX * DT, moves.cornerSlide);
  }
  if (descent < 0) {
    moveUp(terrain, character, descent, moves.cornerSlide, move);
    character.isGrounded = false;
  } else {
    // A level dash falls no distance, but must still feel the floor.
    const probe = Math.max(descent, character.height / 1000);
    const free = sweep(terrain, character, 'y', probe, drop);
    character.isGrounded = free < probe;
    character.y += character.isGrounded ? free : descent;
    if (character.isGrounded) character.speedY = 0;
  }

  character.wasJumpHeld = isJumpHeld;
  character.wasDashHeld = isDashHeld;
  character.graceLeft = countDown(character.graceLeft);
  character.bufferLeft = countDown(character.bufferLeft);
  character.dashWait = countDown(character.dashWait);
  character.stunLeft = countDown(character.stunLeft);
  return { jump, beganDash };
}
