import type { Entity, ReadonlyWorld } from '@playhead/core';
import { chainsOf } from './arcs';
import { type Crust, crustsOf } from './colonies';
import { growthRate, Tuning } from './tuning';

/** The forecast that replays of rules 1 were recorded with, when colonies could only grow. */
export function forecastByRules1(
  world: ReadonlyWorld,
  horizon: number,
  step: number,
): Map<Entity, number> {
  const { burstArc } = world.tuning(Tuning).colony;
  const rate = growthRate(world);
  function burstBy(seconds: number, crusts: Crust[]): Crust[] {
    const burst: Crust[] = [];
    for (const { arc, members } of chainsOf(crusts, rate * seconds)) {
      if (arc >= burstArc) burst.push(...members);
    }
    return burst;
  }

  const forecast = new Map<Entity, number>();
  let suspects = burstBy(horizon, crustsOf(world));
  for (let seconds = step; seconds <= horizon; seconds += step) {
    if (suspects.length === 0) break;
    for (const { entity } of burstBy(seconds, suspects)) forecast.set(entity, seconds);
    // A colony that has burst is no longer there for its neighbours to merge with.
    suspects = suspects.filter(({ entity }) => !forecast.has(entity));
  }
  return forecast;
}
