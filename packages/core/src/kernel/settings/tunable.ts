import type { RunSettings } from '../world/world';

/** A plugin's setting: a value, or a function that reads it from the world's tuning and options. */
export type Tunable<T> = T | ((settings: RunSettings) => T);

/** The value that a {@link Tunable} has now. */
export function resolveTunable<T>(tunable: Tunable<T>, settings: RunSettings): T {
  return typeof tunable === 'function'
    ? (tunable as (settings: RunSettings) => T)(settings)
    : tunable;
}
