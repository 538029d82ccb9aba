import type { Entity, ReadonlyWorld } from '@playhead/core';
import { type Arc, chainsOf } from './arcs';
import { type Crust, crustsOf } from './colonies';
import { growthAt } from './dishes';
import { forecastByRules1 } from './rules-1';
import { daughtersOf } from './strains';
import { growthRate, Tuning } from './tuning';

/** How finely the forecast looks ahead, in seconds. */
const STEP = 0.125;

/** A colony as it will be. It stands for all those of today that have gone into it. */
interface Future extends Arc {
  readonly crust: Pick<Crust, 'id' | 'strain' | 'speed' | 'seconds'>;
  readonly sources: readonly Entity[];
}

/** The colonies that could burst in time if every one grew and moved as far as it can. */
function suspectsOf(world: ReadonlyWorld, horizon: number): Crust[] {
  const { colony, strains, dishes } = world.tuning(Tuning);
  const crusts = crustsOf(world);
  if (crusts.some(({ speed }) => speed !== 0)) return crusts;
  const glide = strains.dividing.speed * strains.dividing.seconds;
  const slack = crusts.some(({ strain }) => strain === 'dividing') ? 2 * glide : 0;
  return chainsOf(crusts, growthRate(world) * (1 + dishes.surge) * horizon + slack)
    .filter(({ arc }) => arc >= colony.burstArc)
    .flatMap(({ members }) => members);
}

/** One step of growth, drift and merging. */
function advance(futures: readonly Future[], growth: number, elapsed: number): Future[] {
  const moved = futures.map(({ angle, arc, crust, sources }) => {
    const travel = crust.speed * Math.max(0, Math.min(STEP, crust.seconds - elapsed));
    return { angle: angle + travel, arc: arc + growth, crust, sources };
  });
  return chainsOf(moved).map(({ angle, arc, members }) => {
    if (members.length === 1) return members[0];
    const { crust } = members.reduce((a, b) => (b.crust.id < a.crust.id ? b : a));
    return { angle, arc, crust, sources: members.flatMap(({ sources }) => sources) };
  });
}

/** The colonies that would burst within `horizon` seconds if left alone, and when: the soonest first. */
export function forecastBursts(world: ReadonlyWorld, horizon: number): Map<Entity, number> {
  if (world.rules < 2) return forecastByRules1(world, horizon, STEP);
  const { colony, strains } = world.tuning(Tuning);
  const forecast = new Map<Entity, number>();
  let youngest = Number.MAX_SAFE_INTEGER / 2;
  let futures: Future[] = suspectsOf(world, horizon).map((crust) => {
    return { angle: crust.angle, arc: crust.arc, crust, sources: [crust.entity] };
  });

  for (let time = STEP; time <= horizon && futures.length > 0; time += STEP) {
    const growth = growthAt(world, world.time + time - STEP / 2) * STEP;
    const grown = advance(futures, growth, time - STEP);
    futures = [];
    for (const future of grown) {
      const { arc, crust, sources } = future;
      if (arc >= colony.burstArc) {
        for (const entity of sources) if (!forecast.has(entity)) forecast.set(entity, time);
      } else if (crust.strain === 'dividing' && arc >= strains.dividing.arc) {
        daughtersOf(world, future).forEach(({ speed, seconds, ...place }, index) => {
          const id = index === 0 ? crust.id : youngest++;
          const daughter = { id, strain: 'common', speed, seconds: time + seconds } as const;
          futures.push({ ...place, crust: daughter, sources });
        });
      } else if (crust.strain !== 'golden' || arc < strains.golden.arc) {
        futures.push(future);
      }
    }
  }
  return forecast;
}
