import type { Vector } from '@playhead/core';
import { boxCorners } from '../shape/polygon';
import { type Box, solidTilesOver } from '../tiles/terrain';
import type { Character } from './character';
import { feelOf, groundUnder } from './ground';
import {
  createObstacle,
  entryFace,
  exitDistance,
  type Obstacle,
  overlaps,
  SIDES,
  SKIN,
} from './obstacle';
import { areaOf, cast, hasObstacles, obstaclesIn, type Surroundings } from './surroundings';

/** The share of its shorter side by which a character is squeezed out of a crush, and no further. */
const SQUEEZE = 1 / 3;
/** The share of its height by which a character may be placed in a one-way platform, and stand on it. */
const PLACING_ERROR = 1 / 100;

interface Escape {
  readonly box: Box;
  readonly distance: number;
}

function solidsOver(around: Surroundings, box: Box): Obstacle[] {
  const tiles = (around.terrain ? solidTilesOver(around.terrain, box) : []).map(
    ({ x, y, width, height }) =>
      createObstacle(boxCorners(width, height), { x: x + width / 2, y: y + height / 2 }, false),
  );
  if (!hasObstacles(around)) return tiles;
  const others = obstaclesIn(around, areaOf(box));
  return [...tiles, ...others.filter((other) => !other.isOneWay && overlaps(other, box))];
}

/** The shortest way out, in one straight move or, from a corner, in two. Of equals, the way up. */
function findEscape(around: Surroundings, start: Box, solids: Obstacle[]): Escape | undefined {
  /** No way out leads through a wall: the box enters nothing new, and nor does its middle. */
  function tryMove({ box, distance }: Escape, side: Vector, length: number): Escape[] {
    const way = { x: side.x * length, y: side.y * length };
    const axis = side.x === 0 ? 'y' : 'x';
    const middle = { ...box, width: feelOf(box), height: feelOf(box) };
    if (cast(around, box, axis, way[axis])) return [];
    if (solids.some((solid) => entryFace(solid, middle, way))) return [];
    return [{ box: { ...box, [axis]: box[axis] + way[axis] }, distance: distance + length }];
  }
  const halfway = SIDES.flatMap((side) =>
    [...new Set(solids.map((solid) => exitDistance(solid, start, side)))].flatMap((length) =>
      tryMove({ box: start, distance: 0 }, side, length),
    ),
  );
  const escapes = halfway.flatMap((from) => {
    const rest = solids.filter((solid) => overlaps(solid, from.box));
    if (rest.length === 0) return [from];
    return SIDES.flatMap((side) =>
      tryMove(from, side, Math.max(...rest.map((solid) => exitDistance(solid, from.box, side)))),
    );
  });
  const shortest = Math.min(...escapes.map(({ distance }) => distance));
  return escapes.find(({ distance }) => distance < shortest + SKIN);
}

/** Lifts a character that has grown into the one-way platform that it stood on, or was placed a hair in one. */
function liftOntoPlatform(around: Surroundings, character: Character): void {
  const { x, y, width, height, isGrounded, speedX, speedY, isJumping, isClimbing } = character;
  const isPlaced = speedX === 0 && !isJumping && !isClimbing;
  if (speedY !== 0 || !(isGrounded || isPlaced) || groundUnder(around, character)) return;
  const depth = height * (isGrounded ? 1 / 2 : PLACING_ERROR);
  const hit = cast(around, { x, y: y - depth, width, height }, 'y', depth + feelOf(character));
  if (hit && !cast(around, character, 'y', hit.distance - depth))
    character.y += hit.distance - depth;
}

/**
 * Moves a character out of the solid things that it overlaps, or else marks it as crushed. One that
 * is being squeezed slips out only past a near corner.
 */
export function pushOut(
  around: Surroundings,
  character: Character,
  isSqueezed = character.isCrushed,
): void {
  const solids = solidsOver(around, character);
  if (solids.length === 0) {
    character.isCrushed &&= false;
    liftOntoPlatform(around, character);
    return;
  }
  const { x, y, width, height } = character;
  const limit = isSqueezed ? SQUEEZE * Math.min(width, height) : Infinity;
  const way = findEscape(around, { x, y, width, height }, solids);
  character.isCrushed = !way || way.distance > limit;
  if (!way || character.isCrushed) return;
  character.x = way.box.x;
  character.y = way.box.y;
}
