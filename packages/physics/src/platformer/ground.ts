import { clamp, cos, sin, type Vector } from '@playhead/core';
import type { Box } from '../tiles/terrain';
import type { Character } from './character';
import { moveOf, type PlatformerMoves } from './components';
import { SKIN } from './obstacle';
import { cast, type Hit, type Surroundings, sweep } from './surroundings';

/** In radians. Towards the upright, a slope's rise for each step across has no bound. */
const STEEPEST = 1.5;
/** The most changes of slope that one move follows. */
const MOST_BENDS = 8;
/** The share of a tile's height that a step may be, so that a wall one tile high stays a wall. */
const HIGHEST_STEP = 0.99;
/** Less than this is no progress. */
const STUCK = 10 * SKIN;

function maxSlopeOf(moves: PlatformerMoves): number {
  return clamp(moveOf(moves, 'maxSlope'), 0, STEEPEST);
}

/** The rise of the steepest ground for each unit across. */
export function steepestGradient(moves: PlatformerMoves): number {
  return sin(maxSlopeOf(moves)) / cos(maxSlopeOf(moves));
}

/** Whether a surface with this normal can be stood on. */
export function isGround({ y }: Vector, moves: PlatformerMoves): boolean {
  return y === -1 || (y < 0 && -y >= cos(maxSlopeOf(moves)) - SKIN);
}

function stepHeightOf({ terrain }: Surroundings, moves: PlatformerMoves): number {
  const height = Math.max(0, moveOf(moves, 'stepHeight'));
  return terrain ? Math.min(height, HIGHEST_STEP * terrain.grid.tileHeight) : height;
}

/** How near a surface must be for a character to feel it. */
export function feelOf({ height }: Box): number {
  return height / 1000;
}

export function groundUnder(around: Surroundings, character: Character): Hit | undefined {
  return cast(around, character, 'y', feelOf(character));
}

/**
 * Moves a character up by `rise`, across, and down again, unless that gets it nowhere or leaves it on
 * a face too steep to stand on. Returns whether it moved.
 */
function climb(
  around: Surroundings,
  character: Character,
  moves: PlatformerMoves,
  distance: number,
  rise: number,
): boolean {
  const { x, y, width, height } = character;
  const up = sweep(around, character, 'y', -rise);
  const box = { x, y: y + up, width, height };
  box.x += sweep(around, box, 'x', distance);
  if (Math.abs(box.x - x) < Math.min(STUCK, Math.abs(distance) / 2)) return false;
  const landing = cast(around, box, 'y', feelOf(box) - up);
  if (landing && !isGround(landing.normal, moves)) return false;
  character.x = box.x;
  character.y = landing ? box.y + landing.distance : y;
  return true;
}

/** Gets a character past what it has walked into, if it can be passed. Returns whether it moved. */
function getPast(
  around: Surroundings,
  character: Character,
  moves: PlatformerMoves,
  { normal }: Hit,
  left: number,
): boolean {
  const rise = Math.abs((left * normal.x) / normal.y);
  if (isGround(normal, moves) && climb(around, character, moves, left, rise)) return true;
  if (!character.isGrounded) return false;
  // A ceiling that comes down as the floor does.
  if (normal.y > SKIN) {
    const { y } = character;
    keepOnGround(around, character, moves, 0);
    return character.y > y + STUCK;
  }
  const step = stepHeightOf(around, moves);
  if (step === 0) return false;
  // A slow walk would end on the side of a ledge that isn't upright, so that takes a whole stride.
  const stride = (Math.sign(left) * step) / Math.max(1, steepestGradient(moves));
  return (
    climb(around, character, moves, left, step) ||
    (normal.y < -SKIN && stride / left > 1 && climb(around, character, moves, stride, step))
  );
}

/** Moves a character across, up slopes and, if it stands, up steps. Returns false if it was stopped. */
export function walk(
  around: Surroundings,
  character: Character,
  moves: PlatformerMoves,
  distance: number,
): boolean {
  const goal = character.x + distance;
  let left = distance;
  for (let bends = 0; bends < MOST_BENDS && left * distance > 0; bends++) {
    const hit = cast(around, character, 'x', left);
    character.x += hit?.distance ?? left;
    if (!hit) break;
    if (!getPast(around, character, moves, hit, left - hit.distance)) return false;
    left = goal - character.x;
  }
  return true;
}

/** Brings down a character that has gone `distance` across, if a slope or a step would explain the gap. */
export function keepOnGround(
  around: Surroundings,
  character: Character,
  moves: PlatformerMoves,
  distance: number,
  isDropping = false,
): void {
  const reach = Math.abs(distance) * steepestGradient(moves) + stepHeightOf(around, moves);
  const hit = cast(around, character, 'y', reach + feelOf(character), isDropping);
  if (!hit || !isGround(hit.normal, moves)) return;
  character.y += hit.distance;
  character.speedY = 0;
  character.isGrounded = true;
}

/** Moves a character as far along a way as it can go, when something else carries or pushes it. */
export function shift(
  around: Surroundings,
  character: Character,
  moves: PlatformerMoves,
  way: Vector,
): void {
  if (way.y < 0) character.y += sweep(around, character, 'y', way.y);
  walk(around, character, moves, way.x);
  if (way.y > 0) character.y += sweep(around, character, 'y', way.y);
}
