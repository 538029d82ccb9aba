import type { Entity, ReadonlyWorld } from '@playhead/core';
import { Colony, Warning } from '../sim/components';
import { Tuning } from '../sim/tuning';

/** Throbs a second. Nothing may flash more than three times a second. */
const THROB_RATE = 2.5;

/** How near a colony's size is to the limit, from 0 to 1. */
export function ripeness(world: ReadonlyWorld, colony: Entity): number {
  return Math.min(1, world.store(Colony).arc[colony] / world.tuning(Tuning).colony.burstArc);
}

/** 0 for a colony with no warning; then it rises to 1 at the burst. */
export function urgency(world: ReadonlyWorld, colony: Entity): number {
  if (!world.has(colony, Warning)) return 0;
  return 1 - world.store(Warning).seconds[colony] / world.tuning(Tuning).colony.warningTime;
}

/** The urgency of the colony that will burst first. */
export function danger(world: ReadonlyWorld): number {
  return Math.max(0, ...world.query(Warning).map((colony) => urgency(world, colony)));
}

/** A pulse between 0 and 1, shared by all that throbs. */
export function throb(time: number): number {
  return (0.5 + 0.5 * Math.sin(time * THROB_RATE * 2 * Math.PI)) ** 2;
}
