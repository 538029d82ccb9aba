// Fields are copied by name here. `world.get` builds its object one key at a time, which for this
// many keys is slow to make and slow to read, and every character is copied on every tick.

import {
  type Entity,
  Landed,
  Position,
  type ReadonlyWorld,
  type Values,
  Velocity,
  type World,
} from '@playhead/core';
import { BoxShape } from '../shape/shapes';
import type { Box } from '../tiles/terrain';
import { Platformer, type PlatformerMoves, PlatformerState, type WithOptional } from './components';

type State = WithOptional<
  Values<typeof PlatformerState.schema>,
  'isCrushed' | 'isClimbing' | 'isWallSliding' | 'wallSide' | 'wallGraceLeft' | 'wallJumpLeft'
>;

/** All that the controller knows about a character, as plain data apart from any world. */
export interface Character extends Box, State {
  speedX: number;
  speedY: number;
}

/** A copy of a character, for `stepCharacter` to try moves on. */
export function characterOf(world: ReadonlyWorld, entity: Entity): Character {
  if (!world.has(entity, PlatformerState)) {
    throw new Error(`Entity ${entity} has no PlatformerState: add Platformer in the prefab`);
  }
  const { x, y } = world.get(entity, Position);
  const { x: speedX, y: speedY } = world.get(entity, Velocity);
  const { width, height } = world.get(entity, BoxShape);
  const state = world.store(PlatformerState);
  const character: Required<Character> = {
    x,
    y,
    width,
    height,
    speedX,
    speedY,
    isGrounded: state.isGrounded[entity],
    facing: state.facing[entity],
    airJumpsLeft: state.airJumpsLeft[entity],
    airDashesLeft: state.airDashesLeft[entity],
    dashLeft: state.dashLeft[entity],
    dashWait: state.dashWait[entity],
    stunLeft: state.stunLeft[entity],
    graceLeft: state.graceLeft[entity],
    bufferLeft: state.bufferLeft[entity],
    floatLeft: state.floatLeft[entity],
    isJumping: state.isJumping[entity],
    wasJumpHeld: state.wasJumpHeld[entity],
    wasDashHeld: state.wasDashHeld[entity],
    isCrushed: state.isCrushed[entity],
    isClimbing: state.isClimbing[entity],
    isWallSliding: state.isWallSliding[entity],
    wallSide: state.wallSide[entity],
    wallGraceLeft: state.wallGraceLeft[entity],
    wallJumpLeft: state.wallJumpLeft[entity],
  };
  return character;
}

export function movesOf(world: ReadonlyWorld, entity: Entity): Required<PlatformerMoves> {
  const moves = world.store(Platformer);
  return {
    runSpeed: moves.runSpeed[entity],
    speedUpTime: moves.speedUpTime[entity],
    stopTime: moves.stopTime[entity],
    airControl: moves.airControl[entity],
    jumpHeight: moves.jumpHeight[entity],
    minJumpHeight: moves.minJumpHeight[entity],
    riseTime: moves.riseTime[entity],
    fallTime: moves.fallTime[entity],
    floatTime: moves.floatTime[entity],
    maxFallSpeed: moves.maxFallSpeed[entity],
    airJumps: moves.airJumps[entity],
    airJumpHeight: moves.airJumpHeight[entity],
    jumpBoost: moves.jumpBoost[entity],
    dashDistance: moves.dashDistance[entity],
    dashTime: moves.dashTime[entity],
    dashCooldown: moves.dashCooldown[entity],
    airDashes: moves.airDashes[entity],
    ledgeGrace: moves.ledgeGrace[entity],
    jumpBuffer: moves.jumpBuffer[entity],
    cornerSlide: moves.cornerSlide[entity],
    maxSlope: moves.maxSlope[entity],
    stepHeight: moves.stepHeight[entity],
    wallSlideSpeed: moves.wallSlideSpeed[entity],
    wallJumpHeight: moves.wallJumpHeight[entity],
    wallJumpTime: moves.wallJumpTime[entity],
    climbSpeed: moves.climbSpeed[entity],
  };
}

/** Writes a character back. `before` is how it began the tick, which tells whether it has landed. */
export function storeCharacter(
  world: World,
  entity: Entity,
  character: Character,
  before: Character,
): void {
  const { x, y, speedX, speedY } = character;
  const state = {
    isGrounded: character.isGrounded,
    facing: character.facing,
    airJumpsLeft: character.airJumpsLeft,
    airDashesLeft: character.airDashesLeft,
    dashLeft: character.dashLeft,
    dashWait: character.dashWait,
    stunLeft: character.stunLeft,
    graceLeft: character.graceLeft,
    bufferLeft: character.bufferLeft,
    floatLeft: character.floatLeft,
    isJumping: character.isJumping,
    wasJumpHeld: character.wasJumpHeld,
    wasDashHeld: character.wasDashHeld,
    isCrushed: character.isCrushed,
    isClimbing: character.isClimbing,
    isWallSliding: character.isWallSliding,
    wallSide: character.wallSide,
    wallGraceLeft: character.wallGraceLeft,
    wallJumpLeft: character.wallJumpLeft,
  } satisfies Record<keyof State, unknown>;
  world.add(entity, Position({ x, y }), Velocity({ x: speedX, y: speedY }), PlatformerState(state));
  if (state.isGrounded && !before.isGrounded)
    world.emit(Landed, { entity, speed: Math.max(0, before.speedY) });
}
