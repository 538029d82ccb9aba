import { type Entity, Position, type ReadonlyWorld, type Values, Velocity } from '@playhead/core';
import { BoxShape } from '../shape/shapes';
import type { Box } from '../tiles/terrain';
import { PlatformerState } from './components';

/** All that the controller knows about a character, as plain data apart from any world. */
export interface Character extends Box, Values<typeof PlatformerState.schema> {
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
