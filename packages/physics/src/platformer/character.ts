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
import { PlatformerState, type WithOptional } from './components';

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
  const { x, y } = world.get(entity, Position);
  const { x: speedX, y: speedY } = world.get(entity, Velocity);
  const { width, height } = world.get(entity, BoxShape);
  return { x, y, width, height, speedX, speedY, ...world.get(entity, PlatformerState) };
}

/** Writes a character back. `before` is how it began the tick, which tells whether it has landed. */
export function storeCharacter(
  world: World,
  entity: Entity,
  character: Character,
  before: Character,
): void {
  const { x, y, speedX, speedY, width: _width, height: _height, ...state } = character;
  world.add(entity, Position({ x, y }), Velocity({ x: speedX, y: speedY }), PlatformerState(state));
  if (state.isGrounded && !before.isGrounded)
    world.emit(Landed, { entity, speed: Math.max(0, before.speedY) });
}
