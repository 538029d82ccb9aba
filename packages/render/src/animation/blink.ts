import { type Entity, type ReadonlyWorld, Safe } from '@playhead/core';

/** Under the three flashes a second that are safe to watch. */
const BLINKS_PER_SECOND = 2.5;
const DIMMED = 0.35;

/** The opacity of an entity that blinks for as long as it is `Safe`. */
export function blinkAlpha(world: ReadonlyWorld, entity: Entity): number {
  if (!world.has(entity, Safe)) return 1;
  return (world.store(Safe).seconds[entity] * BLINKS_PER_SECOND) % 1 > 0.5 ? DIMMED : 1;
}
