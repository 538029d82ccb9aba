import { cellArea, cellAt, clamp, type Vector } from '@playhead/core';
import { isLadderAt } from '../tiles/terrain';
import type { Character } from './character';
import { moveOf, type PlatformerMoves } from './components';
import { feelOf } from './ground';
import { moveAcross, moveDown, moveUp } from './slide';
import type { Surroundings } from './surroundings';
import { DT } from './tick';

/** The middle of the ladder that is `depth` below a character's feet, if one is. */
function ladderAt(
  { terrain }: Surroundings,
  character: Character,
  depth: number,
): number | undefined {
  if (!terrain?.isLadder) return undefined;
  const { x, y, height } = character;
  const { column, row } = cellAt(terrain.grid, { x, y: y + height / 2 + depth });
  if (!isLadderAt(terrain, column, row)) return undefined;
  const cell = cellArea(terrain.grid, column, row);
  return cell.x + cell.width / 2;
}

/** The middle of the ladder that a character could climb in a direction. */
function ladderFor(around: Surroundings, character: Character, climb: number): number | undefined {
  const atFeet = ladderAt(around, character, (climb > 0 ? 1 : -1) * feelOf(character));
  if (climb > 0 && character.isGrounded) return atFeet;
  return atFeet ?? ladderAt(around, character, -character.height / 2);
}

/** Takes hold of a ladder when asked to climb, and lets go where there is none. */
export function holdLadder(
  around: Surroundings,
  character: Character,
  moves: PlatformerMoves,
  climb: number,
): void {
  if (!character.isClimbing && climb === 0) return;
  const { isJumping, speedY, dashLeft, stunLeft } = character;
  // A jump off a ladder must get clear, though the player still holds "up".
  const isBusy = (isJumping && speedY < 0) || dashLeft > 0 || stunLeft > 0;
  character.isClimbing =
    !isBusy && moveOf(moves, 'climbSpeed') > 0 && ladderFor(around, character, climb) !== undefined;
}

/** Moves a character on a ladder. Unless steered, it is drawn to the middle, so as to fit a shaft. */
export function climbLadder(
  around: Surroundings,
  character: Character,
  moves: PlatformerMoves,
  steering: Vector,
): void {
  const speed = moveOf(moves, 'climbSpeed');
  const offCentre = (ladderFor(around, character, steering.y) ?? character.x) - character.x;
  const pull = steering.y === 0 ? 0 : clamp(offCentre / DT, -speed, speed);
  character.speedX = steering.x * speed;
  character.speedY = steering.y * speed;
  moveAcross(around, character, moves, (character.speedX || pull) * DT);
  const distance = character.speedY * DT;
  if (distance >= 0) {
    const passesTop = ladderAt(around, character, distance) !== undefined;
    moveDown(around, character, moves, distance, passesTop);
  } else {
    moveUp(around, character, moves, distance, steering.x);
    // It has passed the top, so it steps down on to it.
    if (ladderFor(around, character, steering.y) === undefined) {
      moveDown(around, character, moves, feelOf(character) - distance, false);
    }
  }
  if (character.isGrounded) character.isClimbing = false;
}
