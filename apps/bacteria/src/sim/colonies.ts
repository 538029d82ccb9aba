import { atan2, type Entity, hypot, polar, type ReadonlyWorld, type Vector } from '@playhead/core';
import { type Arc, chainsOf, gapTo } from './arcs';
import { Colony } from './components';
import { DISH_RADIUS, growthRate, Tuning } from './tuning';

/** How finely `forecastBursts` looks ahead, in seconds. */
const FORECAST_STEP = 0.125;

/** A copy of a colony's values, with the entity that has them. */
export interface Crust extends Arc {
  readonly entity: Entity;
  readonly id: number;
}

/** The point of the rim that lies in a direction. */
export function onRim(angle: number): Vector {
  return polar(angle, DISH_RADIUS);
}

/** The living colonies, oldest first. */
export function crustsOf(world: ReadonlyWorld): Crust[] {
  const { id, angle, arc } = world.store(Colony);
  return world
    .query(Colony)
    .filter((entity) => world.isAlive(entity))
    .map((entity) => ({ entity, id: id[entity], angle: angle[entity], arc: arc[entity] }))
    .sort((a, b) => a.id - b.id);
}

/** The colony that an injection at this point would hit: the nearest within reach. */
export function colonyAt(world: ReadonlyWorld, { x, y }: Vector): Entity | undefined {
  const { inward, outward, along } = world.tuning(Tuning).reach;
  const depth = DISH_RADIUS - hypot(x, y);
  if (depth > inward || depth < -outward) return undefined;
  const direction = atan2(y, x);
  return crustsOf(world)
    .filter((crust) => gapTo(crust, direction) <= along)
    .sort((a, b) => gapTo(a, direction) - gapTo(b, direction))
    .at(0)?.entity;
}

/** The colonies that growth would burst within `horizon` seconds, and when: the soonest first. */
export function forecastBursts(world: ReadonlyWorld, horizon: number): Map<Entity, number> {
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
  for (let seconds = FORECAST_STEP; seconds <= horizon; seconds += FORECAST_STEP) {
    if (suspects.length === 0) break;
    for (const { entity } of burstBy(seconds, suspects)) forecast.set(entity, seconds);
    // A colony that has burst is no longer there for its neighbours to merge with.
    suspects = suspects.filter(({ entity }) => !forecast.has(entity));
  }
  return forecast;
}
