import type { Character } from './character';
import { moveOf, type PlatformerMoves } from './components';
import { cast, type Surroundings } from './surroundings';
import { countDown, DT } from './tick';

/** The share of its width within which a character can use a wall. */
const REACH = 1 / 12;
/** A wall may lean by about 15 degrees: this is the most that its normal may point up or down. */
const MOST_LEAN = 0.26;

function isWallAt(around: Surroundings, character: Character, side: number): boolean {
  const hit = cast(around, character, 'x', side * REACH * character.width);
  return hit !== undefined && Math.abs(hit.normal.y) <= MOST_LEAN;
}

/** Notes the wall beside a character in the air. Like a ledge, it still counts for a moment after. */
export function feelForWall(
  around: Surroundings,
  character: Character,
  moves: PlatformerMoves,
  move: number,
): void {
  const slides = moveOf(moves, 'wallSlideSpeed') > 0;
  const usesWalls = slides || moveOf(moves, 'wallJumpHeight') > 0;
  if (!usesWalls && !character.wallSide) return;
  const { isGrounded, isClimbing, facing, wallGraceLeft = 0, speedY } = character;
  const mayUse = usesWalls && !isGrounded && !isClimbing;
  const side = mayUse && [facing, -facing].find((each) => isWallAt(around, character, each));
  character.isWallSliding = slides && side === Math.sign(move) && speedY > 0;
  if (side) {
    character.wallSide = side;
    character.wallGraceLeft = moves.ledgeGrace + DT;
  } else {
    character.wallGraceLeft = mayUse ? countDown(wallGraceLeft) : 0;
    if (character.wallGraceLeft === 0) character.wallSide = 0;
  }
}

/** Slows the fall of a character that slides down a wall, and gives the distance to fall. */
export function slideDownWall(
  character: Character,
  moves: PlatformerMoves,
  descent: number,
): number {
  if (!character.isWallSliding) return descent;
  const speed = moveOf(moves, 'wallSlideSpeed');
  character.speedY = Math.min(character.speedY, speed);
  return Math.min(descent, speed * DT);
}

/** Sends a character away from its wall, if it has one to jump off. The caller sends it up. */
export function tryWallJump(character: Character, moves: PlatformerMoves): boolean {
  if (!character.wallSide || moveOf(moves, 'wallJumpHeight') <= 0) return false;
  character.facing = -character.wallSide;
  character.speedX = character.facing * moves.runSpeed * moves.jumpBoost;
  character.wallJumpLeft = moveOf(moves, 'wallJumpTime');
  character.wallSide = character.wallGraceLeft = 0;
  return true;
}
