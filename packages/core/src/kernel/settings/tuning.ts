import { describe, type Immutable, isRecord, unknownName } from '../state/plain-data';
import { checkLength, checkNumber, checkRange, Ranged, type TuningRange } from './range';

/** The numbers that tune a game. Read them with `world.tuning`, so that overrides reach them. */
export interface Tuning<T extends object = object> {
  readonly defaults: Immutable<T>;
  /** The range of each value that declares one, by dotted path, such as `'ship.speed'`. */
  readonly ranges?: Readonly<Record<string, TuningRange>>;
}

/** Changes to some of a game's tuning, nested as the tuning is. A list is replaced whole. */
export type TuningOverrides<T = Record<string, unknown>> = {
  readonly [K in keyof T]?: T[K] extends readonly unknown[]
    ? Immutable<T[K]>
    : T[K] extends object
      ? TuningOverrides<T[K]>
      : T[K];
};

/** A tuning's definition, with each `ranged` value as the plain value that a game reads. */
export type TuningValues<T> =
  T extends Ranged<infer Value>
    ? Value
    : T extends object
      ? { [K in keyof T]: TuningValues<T[K]> }
      : T;

/** Defines a game's tuning, in which `ranged` gives numbers their ranges. */
export function defineTuning<T extends object>(
  definition: T extends TuningValues<T> ? never : T,
): Tuning<{ [K in keyof T]: TuningValues<T[K]> }>;
/** Defines a game's tuning: numbers, booleans and strings, nested in objects and lists. */
export function defineTuning<T extends object>(defaults: T): Tuning<T>;
export function defineTuning(definition: object): Tuning {
  const ranges: Record<string, TuningRange> = Object.create(null);
  const valuesOf = (node: unknown, path: readonly string[]): unknown => {
    if (node instanceof Ranged) {
      checkRange(node.range, nameOf(path));
      ranges[path.join('.')] = node.range;
      return node.value;
    }
    if (Array.isArray(node)) return node.map((item, i) => valuesOf(item, [...path, `${i}`]));
    if (!isRecord(node)) return node;
    return mapValues(node, (key) => valuesOf(node[key], [...path, key]));
  };
  const defaults = valuesOf(definition, []) as object;
  return { defaults: resolveTuning({ defaults, ranges }, {}), ranges: Object.freeze(ranges) };
}

/** A place in a game's tuning. */
interface Place {
  /** As an error names it. */
  readonly name: string;
  /** Where the defaults hold its like: an item past the end of a list is like the last. */
  readonly path: readonly string[];
  readonly initial: unknown;
  readonly range: TuningRange | undefined;
}

/**
 * A frozen copy of `base`, by default the defaults, with `changes` laid over it. They must have the
 * same shape and keep to the ranges. `isLenient` passes over names that the game lacks, as an older
 * replay may hold.
 */
export function resolveTuning(
  tuning: Tuning | undefined,
  changes: unknown,
  { base, isLenient = false }: { base?: object; isLenient?: boolean } = {},
): object {
  const { defaults = {}, ranges = {} } = tuning ?? {};

  function inside({ name, path, initial, range }: Place, key: string | number): Place {
    const like = Array.isArray(initial) ? Math.min(Number(key), initial.length - 1) : key;
    const inner = [...path, `${like}`];
    const dotted = inner.join('.');
    return {
      name: `${name}.${key}`,
      path: inner,
      initial: (initial as Record<string, unknown> | undefined)?.[like],
      range: Object.hasOwn(ranges, dotted) ? ranges[dotted] : range,
    };
  }

  function resolve(old: unknown, change: unknown, place: Place): unknown {
    const value = change === undefined ? old : change;
    if (Array.isArray(old) && Array.isArray(value)) {
      if (place.range) checkLength(value.length, place.range, place.name);
      const items = value.map((item, i) => {
        const within = inside(place, i);
        // A list that the game leaves empty has no shape to keep to, unless it has a range.
        const shape = old[i] ?? old.at(-1) ?? within.initial ?? (within.range ? 0 : item);
        return resolve(shape, item, within);
      });
      return Object.freeze(items);
    }
    if (!isRecord(old) || !isRecord(value)) return checkedLeaf(old, value, place);
    const stray = Object.keys(value).find((key) => !Object.hasOwn(old, key));
    if (stray !== undefined && !isLenient) throw unknownName(`name in ${place.name}:`, stray, old);
    return Object.freeze(
      mapValues(old, (key) => resolve(old[key], value[key], inside(place, key))),
    );
  }

  const root = { name: nameOf([]), path: [], initial: defaults, range: undefined };
  return resolve(base ?? defaults, changes, root) as object;
}

function checkedLeaf(old: unknown, value: unknown, { name, range }: Place): unknown {
  if (range && !Array.isArray(old)) checkNumber(value, range, name);
  if (typeof old === 'number' && Number.isFinite(value)) return (value as number) + 0;
  if (typeof value === typeof old && ['string', 'boolean'].includes(typeof old)) return value;
  const wanted = typeof old === 'number' ? 'a finite number' : `like ${describe(old)}`;
  throw new Error(`${name} must be ${wanted}, not ${describe(value)}`);
}

/** The dotted paths of the values that differ. A list whose length differs is one path. */
export function changedPaths(before: object, after: object): string[] {
  const walk = (old: unknown, now: unknown, path: readonly string[]): string[] => {
    const areAlike = Array.isArray(old)
      ? Array.isArray(now) && old.length === now.length
      : isRecord(old) && isRecord(now);
    if (!areAlike) return old === now ? [] : [path.join('.')];
    const [first, second] = [old, now] as Record<string, unknown>[];
    const keys = Object.keys({ ...first, ...second });
    return keys.flatMap((key) => walk(first[key], second[key], [...path, key]));
  };
  return walk(before, after, []);
}

function nameOf(path: readonly string[]): string {
  return ['tuning', ...path].join('.');
}

function mapValues(record: object, valueAt: (key: string) => unknown): Record<string, unknown> {
  return Object.fromEntries(Object.keys(record).map((key) => [key, valueAt(key)]));
}
