import type { Settings } from '../world/world';

/** A plugin's setting: a value, or a function that reads it from the world's tuning and options. */
export type Tunable<T> = T | ((settings: Settings) => T);

/** The value that a {@link Tunable} has now. */
export function resolve<T>(tunable: Tunable<T>, settings: Settings): T {
  return typeof tunable === 'function' ? (tunable as (settings: Settings) => T)(settings) : tunable;
}
