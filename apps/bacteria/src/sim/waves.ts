import { defineResource, defineTimer, type ReadonlyWorld } from '@playhead/core';
import { levelOf } from './levels';
import { Tuning } from './tuning';

/** The wave that a lone player is on. */
export const Wave = defineResource('Wave', { number: 1, isCleared: false });

/** It runs between two waves. */
export const NextWave = defineTimer('NextWave');

/** It runs after the queen has fallen, while the cure is celebrated. */
export const Finale = defineTimer('Finale');

/** Set as the finale starts. */
export const Cure = defineResource('Cure', { isFound: false });

/** How many waves this run has. Rivals get one long one. */
export function wavesOf(world: ReadonlyWorld): number {
  return world.players === 1 ? levelOf(world).waves : 1;
}

/** Whether the queen has fallen, and the game is won. */
export function isCured(world: ReadonlyWorld): boolean {
  return world.resource(Cure).isFound;
}

/** Seconds since the finale started, up to its whole length. */
export function timeSinceCure(world: ReadonlyWorld): number {
  return world.tuning(Tuning).waves.finale - world.timeLeft(Finale);
}
