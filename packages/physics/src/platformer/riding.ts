// What static and moving bodies do to a character before it moves by itself: they carry it and shove it.

import { type Entity, type ReadonlyWorld, type Vector, Velocity } from '@playhead/core';
import type { Touch } from '../contact/contacts';
import { minus } from '../shape/polygon';
import type { Box } from '../tiles/terrain';
import type { Character } from './character';
import type { PlatformerMoves } from './components';
import { isGround, keepOnGround, shift } from './ground';
import { wayAt } from './motion';
import { isMoving } from './near-bodies';
import { entryFace, gapOver, nearestFace, type Obstacle, overlaps } from './obstacle';
import { pushOut } from './push-out';
import type { Axis, Surroundings } from './surroundings';

/** A face shoves along an axis only if its normal has this much of it. Otherwise it crushes. */
const LEAST_SHOVE = 0.3;

function without({ terrain, bodies }: Surroundings, body: Entity): Surroundings {
  return { terrain, bodies: bodies.filter((obstacle) => obstacle.body !== body) };
}

/** Takes a character along with its floor. A static body that has a `Velocity` is a conveyor. */
function carry(
  world: ReadonlyWorld,
  around: Surroundings,
  character: Character,
  moves: PlatformerMoves,
  { entity, point }: Touch,
): void {
  if (isMoving(world, entity)) {
    shift(without(around, entity), character, moves, wayAt(world, entity, point));
  } else {
    shift(around, character, moves, { x: world.get(entity, Velocity).x * world.dt, y: 0 });
  }
}

/**
 * Puts a character back in front of an obstacle that has moved into it, or right past it. `from` is
 * where it would be if it had moved as the obstacle did.
 */
function shove(
  others: Surroundings,
  character: Character,
  moves: PlatformerMoves,
  obstacle: Obstacle,
  from: Box,
): void {
  const isCaught = !obstacle.isOneWay && !character.isCrushed && overlaps(obstacle, character);
  const face =
    entryFace(obstacle, from, minus(character, from)) ??
    (isCaught ? nearestFace(obstacle, character) : undefined);
  if (!face) return;
  const isLevel = isGround(face, moves) || Math.abs(face.y) > Math.abs(face.x);
  const axes: Axis[] = isLevel ? ['y', 'x'] : ['x', 'y'];
  for (const axis of axes) {
    const depth = -gapOver(obstacle, face, character);
    if (depth <= 0 || (axis !== axes[0] && Math.abs(face[axis]) < LEAST_SHOVE)) return;
    shift(others, character, moves, { x: 0, y: 0, [axis]: depth / face[axis] });
  }
}

/** Moves a character as the bodies round it do in this tick. `around` has them where they will end. */
export function ride(
  world: ReadonlyWorld,
  around: Surroundings,
  character: Character,
  moves: PlatformerMoves,
  floor: Touch | undefined,
): void {
  const { x, y, width, height } = character;
  const start: Vector = { x, y };
  if (floor) carry(world, around, character, moves, floor);
  let isSqueezed = false;
  for (const obstacle of around.bodies) {
    const { body } = obstacle;
    if (body === undefined || !isMoving(world, body)) continue;
    const way = wayAt(world, body, start);
    const from = { x: x + way.x, y: y + way.y, width, height };
    shove(without(around, body), character, moves, obstacle, from);
    isSqueezed = true;
  }
  if (isSqueezed) pushOut(around, character, true);
  if (floor && !character.isCrushed) keepOnGround(around, character, moves, character.x - x);
}
