import type { Entity } from '../../kernel/entity/entity';
import type { ReadonlyWorld } from '../../kernel/world/world';
import { Swept } from '../collision/collider';
import { Climb, Elevation } from './elevation';

/** A part of a tick, as fractions of it. */
export type Span = readonly [from: number, to: number];

export const WHOLE_TICK: Span = [0, 1];

function sweptRise(world: ReadonlyWorld, entity: Entity): number {
  const isSwept = world.has(entity, Swept) && world.has(entity, Climb);
  return isSwept ? world.store(Climb).lastStep[entity] : 0;
}

/** The part of this tick in which two entities' heights overlapped, if they did. */
export function levelSpan(world: ReadonlyWorld, a: Entity, b: Entity): Span | undefined {
  if (!world.has(a, Elevation) || !world.has(b, Elevation)) return WHOLE_TICK;
  const { z, height } = world.store(Elevation);
  const rise = sweptRise(world, a) - sweptRise(world, b);
  const start = z[a] - z[b] - rise;
  if (rise === 0) {
    // Undersides at one level count too, so that what is flat touches what stands on it.
    return start === 0 || (start > -height[a] && start < height[b]) ? WHOLE_TICK : undefined;
  }
  const below = (-height[a] - start) / rise;
  const above = (height[b] - start) / rise;
  const from = Math.max(0, Math.min(below, above));
  const to = Math.min(1, Math.max(below, above));
  return from <= to && to > 0 ? [from, to] : undefined;
}
