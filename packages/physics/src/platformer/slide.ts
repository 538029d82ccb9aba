import type { Vector } from '@playhead/core';
import type { Character } from './character';
import type { PlatformerMoves } from './components';
import { feelOf, isGround, walk } from './ground';
import { exitDistance, SKIN } from './obstacle';
import { type Axis, cast, type Hit, type Surroundings, sweep } from './surroundings';

/** How far a character must move towards one side to clear the tile or obstacle that it has hit. */
function wayRound(
  { terrain }: Surroundings,
  character: Character,
  { obstacle }: Hit,
  axis: Axis,
  side: number,
): number {
  if (obstacle) return side * exitDistance(obstacle, character, { x: 0, y: 0, [axis]: side });
  if (!terrain) return Infinity;
  const { grid } = terrain;
  const size = axis === 'x' ? grid.tileWidth : grid.tileHeight;
  const half = (axis === 'x' ? character.width : character.height) / 2;
  const back = (character[axis] - grid[axis] - side * half) / size;
  return ((side > 0 ? Math.ceil(back) : Math.floor(back)) - back) * size;
}

/** Moves the character aside, by `limit` at most, if that clears its way along an axis. */
function slideRoundCorner(
  around: Surroundings,
  character: Character,
  hit: Hit,
  { axis, distance, side, limit }: { axis: Axis; distance: number; side: number; limit: number },
): boolean {
  const other = axis === 'x' ? 'y' : 'x';
  if (hit.normal[other] !== 0) return false;
  const shift = wayRound(around, character, hit, other, side);
  if (Math.abs(shift) > limit || cast(around, character, other, shift)) return false;
  const before = character[other];
  character[other] += shift;
  if (!cast(around, character, axis, distance)) return true;
  character[other] = before;
  return false;
}

/** Turns the rest of a rise or a fall along the steep face that it met. Returns false in a wedge. */
function slideAlong(
  around: Surroundings,
  character: Character,
  { x, y }: Vector,
  rest: number,
): boolean {
  const hit = cast(around, character, 'x', -rest * x * y);
  character.x += hit?.distance ?? -rest * x * y;
  character.y += sweep(around, character, 'y', rest * x * x);
  return !hit || Math.abs(hit.distance) > SKIN;
}

/**
 * Moves a character across, up to the first wall, and returns how far slopes and steps lifted it. In
 * the air, a near miss of a ledge gets on it.
 */
export function moveAcross(
  around: Surroundings,
  character: Character,
  moves: PlatformerMoves,
  distance: number,
): number {
  const hit = cast(around, character, 'x', distance);
  const isDashing = character.dashLeft > 0;
  const slides = (side: number): boolean =>
    !hit ||
    slideRoundCorner(around, character, hit, {
      axis: 'x',
      distance,
      side,
      limit: moves.cornerSlide,
    });
  if (!hit || ((isDashing || character.isJumping) && slides(-1)) || (isDashing && slides(1))) {
    character.x += distance;
    return 0;
  }
  const { y } = character;
  if (!walk(around, character, moves, distance)) character.speedX = 0;
  return y - character.y;
}

/** Moves a character up, to the first ceiling, or round its corner unless it steers against that. */
export function moveUp(
  around: Surroundings,
  character: Character,
  moves: PlatformerMoves,
  distance: number,
  steering: number,
): void {
  character.isGrounded = false;
  const hit = cast(around, character, 'y', distance);
  const slides = (side: number): boolean =>
    !hit ||
    (side * steering >= 0 &&
      slideRoundCorner(around, character, hit, {
        axis: 'y',
        distance,
        side,
        limit: moves.cornerSlide,
      }));
  if (!hit || slides(-1) || slides(1)) {
    character.y += distance;
    return;
  }
  character.y += hit.distance;
  const isCeiling = isGround({ x: hit.normal.x, y: -hit.normal.y }, moves);
  if (isCeiling || !slideAlong(around, character, hit.normal, distance - hit.distance)) {
    character.speedY = 0;
  }
}

/** Moves a character down, to the ground. Wedged between two steep faces, it stands too. */
export function moveDown(
  around: Surroundings,
  character: Character,
  moves: PlatformerMoves,
  distance: number,
  isDropping: boolean,
): void {
  // A level dash falls no distance, but must still feel the floor.
  const probe = Math.max(distance, feelOf(character));
  const hit = cast(around, character, 'y', probe, isDropping);
  character.y += hit?.distance ?? distance;
  character.isGrounded =
    hit !== undefined &&
    (isGround(hit.normal, moves) ||
      !slideAlong(around, character, hit.normal, probe - hit.distance));
  if (character.isGrounded) character.speedY = 0;
}
