import type { Sim } from '@playhead/core';

/** About how many values a tick may spend on each part of a search. A larger part waits its turn. */
const VALUES_PER_TICK = 600;
const LONGEST_WAIT = 60;
/** A physics engine's graph leads on from body to body, far enough to overflow the stack. */
const DEEPEST = 8;

/** A NaN, and the place that holds it. */
export interface Spot {
  /** Such as `Velocity.x`: the same for each entity. */
  readonly field: string;
  readonly owner: string;
}

class Search {
  visited = 0;
  private readonly seen = new Set<object>();

  /** The path to a NaN in plain data. A class's instance is its own affair. */
  pathIn(data: unknown, depth = 0): string[] | undefined {
    this.visited++;
    if (typeof data !== 'object' || data === null) return Number.isNaN(data) ? [] : undefined;
    if (depth > DEEPEST || this.seen.has(data)) return undefined;
    this.seen.add(data);
    if (data instanceof Float64Array || data instanceof Float32Array) {
      this.visited += data.length / 16;
      const index = data.findIndex(Number.isNaN);
      return index < 0 ? undefined : [String(index)];
    }
    if (!Array.isArray(data) && Object.getPrototypeOf(data) !== Object.prototype) return undefined;
    for (const key in data) {
      const path = this.pathIn((data as Record<string, unknown>)[key], depth + 1);
      if (path) return [key, ...path];
    }
    return undefined;
  }
}

type Area = (sim: Sim, search: Search) => Spot | undefined;

const inComponents: Area = ({ world: { inspect } }, search) => {
  for (const entity of inspect.entities()) {
    const { prefab, components } = inspect.entity(entity);
    const field = search.pathIn(components)?.join('.');
    if (field) return { field, owner: `entity ${entity}${prefab && ` (${prefab})`}` };
  }
  return undefined;
};

const inResources: Area = ({ world }, search) => {
  const field = search.pathIn(world.inspect.resources())?.join('.');
  return field ? { field, owner: 'the resources' } : undefined;
};

const inStatus: Area = (sim, search) => {
  const field = search.pathIn(sim.status())?.join('.');
  return field ? { field, owner: 'the status' } : undefined;
};

/** Searches the world at once, leaving out the status, which has no meaning in mid-tick. */
export function findNaN(sim: Sim): Spot | undefined {
  return inComponents(sim, new Search()) ?? inResources(sim, new Search());
}

/** Searches one run as it goes: a small world on every tick, a large one every few. */
export function watchForNaN(sim: Sim): (isThorough: boolean) => Spot | undefined {
  const areas = [inComponents, inResources, inStatus].map((find) => ({ find, due: 0 }));
  return (isThorough) => {
    for (const area of areas) {
      if (sim.tick < area.due && !isThorough) continue;
      const search = new Search();
      const spot = area.find(sim, search);
      if (spot) return spot;
      area.due = sim.tick + Math.min(LONGEST_WAIT, search.visited / VALUES_PER_TICK);
    }
    return undefined;
  };
}
