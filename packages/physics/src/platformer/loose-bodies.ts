// Dynamic bodies meet a character in the engine, which takes it along its course as a body like any
// other. These turn what the engine did to it into what it does to a character.

import { type Entity, hypot, Position, type Vector, Velocity, type World } from '@playhead/core';
import { Body } from '../body/body';
import { type Touch, touching } from '../contact/contacts';
import type { Character } from './character';
import { moveOf, type PlatformerMoves } from './components';
import { isGround, keepOnGround } from './ground';
import { bodiesNear, obstaclesOf } from './near-bodies';
import { dot, type Obstacle } from './obstacle';
import type { Surroundings } from './surroundings';
import { floorOf } from './touches';

/** Less than this is the engine's rounding, not a push. */
const ROUNDING = 1e-5;

export function beyondRounding(difference: number): number {
  return Math.abs(difference) > ROUNDING ? difference : 0;
}

function looseTouches(world: World, entity: Entity): Touch[] {
  const { kind, isSensor } = world.store(Body);
  if (isSensor[entity]) return [];
  return touching(world, entity).filter(
    (touch) => kind[touch.entity] === 'dynamic' && !isSensor[touch.entity],
  );
}

/** The pieces of the dynamic bodies that a character could stand on or step down to. */
export function loosePiecesNear(
  world: World,
  entity: Entity,
  character: Character,
  moves: PlatformerMoves,
): Obstacle[] {
  const radius = hypot(character.width, character.height) + moveOf(moves, 'stepHeight');
  const bodies = bodiesNear(world, entity, character, radius, 'loose');
  return bodies.flatMap((body) => obstaclesOf(world, body, 'now'));
}

/**
 * Keeps a character on the dynamic body that it stood on, and gives what it now stands on. The engine
 * alone would leave it hopping, as a body that is pushed out of another rises a little clear.
 */
export function keepOnLoose(
  { terrain, bodies }: Surroundings,
  loose: readonly Obstacle[],
  character: Character,
  moves: PlatformerMoves,
): Touch | undefined {
  if (!floorOf(loose, character, moves)) {
    keepOnGround({ terrain, bodies: [...bodies, ...loose] }, character, moves, 0);
  }
  return floorOf(loose, character, moves);
}

/** The dynamic body that held a character up in the engine's last step, if any. */
export function supportOf(world: World, entity: Entity, moves: PlatformerMoves): Touch | undefined {
  return looseTouches(world, entity).find(({ normal }) => isGround(normal, moves));
}

/** Turns straight up the part of a push that came from a tilted floor, so that the feet don't slip. */
export function withGrip(push: Vector, floor: Touch | undefined): Vector {
  if (!floor || push.y >= 0) return push;
  const { x, y } = floor.normal;
  return { x: beyondRounding(push.x - (push.y * x) / y), y: push.y / (y * y) };
}

/**
 * Stops the bodies that pressed a character against a floor or a wall, which the engine didn't see.
 * `refused` is the part of their push that it had no room for.
 */
export function pushBack(world: World, entity: Entity, refused: Vector): void {
  const place = world.store(Position);
  const speed = world.store(Velocity);
  for (const { entity: body, normal } of looseTouches(world, entity)) {
    const depth = dot(refused, normal);
    if (depth <= ROUNDING) continue;
    const closing = Math.max(0, dot(world.get(body, Velocity), normal));
    for (const axis of ['x', 'y'] as const) {
      place[axis][body] -= normal[axis] * depth;
      speed[axis][body] -= normal[axis] * closing;
    }
  }
}
