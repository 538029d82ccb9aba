// What each dish changes. In the pond, every one of these gives the plain value.

import { type RunSettings, sin, TAU } from '@playhead/core';
import { levelOf } from './levels';
import { DISH_RADIUS, growthRate, Tuning } from './tuning';

/** World units a second. Poison runs faster in the hot spring. */
export function poisonSpeedOf(settings: RunSettings): number {
  const { poisonSpeed, dishes } = settings.tuning(Tuning);
  return levelOf(settings).dish === 'spring' ? poisonSpeed * dishes.springPoison : poisonSpeed;
}

/** Seconds that a lone player's poison lasts: until it has crossed the dish, unless it freezes. */
export function poisonTimeOf(settings: RunSettings): number {
  const { reach, dishes } = settings.tuning(Tuning);
  if (levelOf(settings).dish === 'glacier') return dishes.glacierPoisonTime;
  return (2 * DISH_RADIUS + reach.outward) / poisonSpeedOf(settings);
}

/** Radians a second. The centrifuge turns, with all that is in it. */
export function spinOf(settings: RunSettings): number {
  return levelOf(settings).dish === 'centrifuge' ? settings.tuning(Tuning).dishes.spin : 0;
}

/** The hive's pulse at a time of the run, from -1 to 1. It is 0 in other dishes. */
export function surgeAt(settings: RunSettings, time: number): number {
  if (levelOf(settings).dish !== 'hive') return 0;
  return sin((TAU * time) / settings.tuning(Tuning).dishes.surgePeriod);
}

/** The arc that a colony gains each second, at a time of the run. */
export function growthAt(settings: RunSettings, time: number): number {
  const { dishes, rivals } = settings.tuning(Tuning);
  const surge = settings.players === 1 ? dishes.surge : dishes.surge * rivals.surge;
  return growthRate(settings) * (1 + surge * surgeAt(settings, time));
}
