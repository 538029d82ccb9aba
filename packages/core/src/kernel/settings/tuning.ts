import { describe, type Immutable, isRecord, unknownName } from '../state/plain-data';

/** The numbers that tune a game. Read them with `world.tuning`, so that overrides reach them. */
export interface Tuning<T extends object = object> {
  readonly defaults: Immutable<T>;
}

/** Changes to some of a game's tuning, nested as the tuning is. A list is replaced whole. */
export type TuningOverrides<T = Record<string, unknown>> = {
  readonly [K in keyof T]?: T[K] extends readonly unknown[]
    ? Immutable<T[K]>
    : T[K] extends object
      ? TuningOverrides<T[K]>
      : T[K];
};

/** Defines a game's tuning: numbers, booleans and strings, nested in objects and lists. */
export function defineTuning<T extends object>(defaults: T): Tuning<T> {
  return { defaults: overridden(defaults, undefined) as Immutable<T> };
}

/**
 * A frozen copy of `base` with `changes` laid over it, which must have the same shape.
 * `isLenient` passes over names that `base` lacks, as an older replay may hold.
 */
export function overridden(
  base: unknown,
  changes: unknown,
  isLenient = false,
  path = 'tuning',
): unknown {
  const value = changes === undefined ? base : changes;
  if (Array.isArray(base) && Array.isArray(value)) {
    // An item past the end is shaped like the last. An empty list has no shape to keep to.
    return Object.freeze(
      value.map((item, i) =>
        overridden(base[i] ?? base.at(-1) ?? item, item, isLenient, `${path}.${i}`),
      ),
    );
  }
  if (isRecord(base) && isRecord(value)) {
    const stray = Object.keys(value).find((key) => !Object.hasOwn(base, key));
    if (stray !== undefined && !isLenient) throw unknownName(`name in ${path}:`, stray, base);
    return Object.freeze(
      Object.fromEntries(
        Object.keys(base).map((key) => [
          key,
          overridden(base[key], value[key], isLenient, `${path}.${key}`),
        ]),
      ),
    );
  }
  if (typeof base === 'number' && Number.isFinite(value)) return (value as number) + 0;
  if (typeof value === typeof base && ['string', 'boolean'].includes(typeof base)) return value;
  const wanted = typeof base === 'number' ? 'a finite number' : `like ${describe(base)}`;
  throw new Error(`${path} must be ${wanted}, not ${describe(value)}`);
}
