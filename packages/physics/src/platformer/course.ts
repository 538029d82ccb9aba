import { type Entity, type Vector, Velocity, type World } from '@playhead/core';
import { Body } from '../body/body';
import { TILE_LAYER } from '../tiles/tile-colliders';
import type { Character } from './character';
import { Dashed, Jumped } from './components';
import type { CharacterStep } from './step-character';

/** Where a character will be after this tick, unless a dynamic body is in the way. */
export interface Course {
  readonly entity: Entity;
  readonly before: Character;
  readonly character: Character;
  readonly velocity: Vector;
}

/** Leaves a character's body nothing to do but follow its course. */
export function takeOverBody(world: World, entity: Entity): void {
  const body = world.store(Body);
  body.gravityScale[entity] = body.friction[entity] = body.drag[entity] = 0;
  body.fixedRotation[entity] = true;
  body.mask[entity] &= ~TILE_LAYER;
}

/** Announces what a character did, and gives its body the velocity that takes it from one place to the other. */
export function sendOff(
  world: World,
  entity: Entity,
  { jump, beganDash }: CharacterStep,
  from: Vector,
  to: Vector,
): Vector {
  if (beganDash) world.emit(Dashed, { entity });
  if (jump) world.emit(Jumped, { entity, isAirJump: jump === 'air' });
  const velocity = { x: (to.x - from.x) / world.dt, y: (to.y - from.y) / world.dt };
  world.add(entity, Velocity(velocity));
  return velocity;
}
