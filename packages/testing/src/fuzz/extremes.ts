import type { Bot, Random, Tuning, TuningRange } from '@playhead/core';

/** One tuning value that a run changes. */
export interface Change {
  readonly path: readonly string[];
  readonly value: unknown;
}

/** A replay may give any value to a number with no range, so these stand in for its ends. */
const UNBOUNDED = [-1e9, 0, 1e9];
/** How many of the values a run changes: a few let play get far, and all meet every product. */
const SHARES = [0.1, 0.3, 1];
/** How often a value goes to its upper end. */
const LEANS = [0, 0.5, 0.5, 1];
/** An input keeps a point within this. */
const FURTHEST_POINT = 1e12;
/** The share of ticks on which a point is sent that far. */
const FAR_CHANCE = 0.02;

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

/** Takes some of a game's tuning to the ends of its ranges. The first two seeds take all to one end. */
export function extremeChanges(tuning: Tuning | undefined, seed: number, random: Random): Change[] {
  const { defaults = {}, ranges = {} } = tuning ?? {};
  const share = seed <= 2 ? 1 : random.pick(SHARES);
  const lean = seed <= 2 ? seed - 1 : random.pick(LEANS);
  const endOf = (min: number, max: number): number => (random.chance(lean) ? max : min);
  const rangeAt = (path: readonly string[]): TuningRange | undefined =>
    Object.hasOwn(ranges, path.join('.')) ? ranges[path.join('.')] : undefined;

  function extremeOf(value: unknown, path: readonly string[]): unknown {
    const range = rangeAt(path);
    if (range && Array.isArray(value)) {
      const length = endOf(range.minLength ?? 0, range.maxLength ?? value.length);
      return Array.from({ length }, () => endOf(range.min, range.max));
    }
    if (range) return endOf(range.min, range.max);
    if (typeof value === 'number') return random.pick(UNBOUNDED);
    if (typeof value === 'boolean') return !value;
    if (!isObject(value)) return value;
    const parts = Object.keys(value).map((key) => [key, extremeOf(value[key], [...path, key])]);
    if (!Array.isArray(value)) return Object.fromEntries(parts);
    return random.chance(lean) ? parts.map(([, item]) => item) : [];
  }

  function changesIn(value: unknown, path: readonly string[]): Change[] {
    if (isObject(value) && !Array.isArray(value)) {
      return Object.keys(value).flatMap((key) => changesIn(value[key], [...path, key]));
    }
    return random.chance(share) ? [{ path, value: extremeOf(value, path) }] : [];
  }

  return changesIn(defaults, []);
}

/** The changes, nested as `createSim` takes them. */
export function overridesOf(changes: readonly Change[]): Record<string, unknown> {
  const overrides: Record<string, unknown> = {};
  for (const { path, value } of changes) {
    let parent = overrides;
    for (const key of path.slice(0, -1)) {
      if (!Object.hasOwn(parent, key)) parent[key] = {};
      parent = parent[key] as Record<string, unknown>;
    }
    parent[path[path.length - 1]] = value;
  }
  return overrides;
}

/** Plays as `player` does, but now and then points as far away as a replay can. */
export function withFarPoints(player: Bot, random: Random): Bot {
  const far = (): number => random.integer(-1, 1) * FURTHEST_POINT;
  return (sim) =>
    Object.fromEntries(
      Object.entries(player(sim) ?? {}).map(([name, value]) => [
        name,
        isObject(value) && random.chance(FAR_CHANCE) ? { x: far(), y: far() } : value,
      ]),
    );
}
