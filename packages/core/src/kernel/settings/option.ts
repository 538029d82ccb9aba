import { describe, isRecord, unknownName } from '../state/plain-data';

/** A whole number that is chosen before a run starts, such as the level. */
export interface Option {
  readonly min: number;
  readonly max: number;
  readonly initial: number;
}

/** A game's options, by name. */
export type Options = Readonly<Record<string, Option>>;

/** The chosen value of each option. */
export type OptionValues = Readonly<Record<string, number>>;

/** Defines an option from `min` to `max`. Its default is `initial`, or else `min`. */
export function option(range: { min: number; max: number; initial?: number }): Option {
  return { ...range, initial: range.initial ?? range.min };
}

export function resolveOptions(options: Options, chosen: unknown = {}): OptionValues {
  if (!isRecord(chosen)) throw new Error(`"options" must be an object, not ${describe(chosen)}`);
  for (const name of Object.keys(chosen)) {
    if (!Object.hasOwn(options, name)) throw unknownName('option', name, options);
  }
  const values: Record<string, number> = {};
  for (const [name, { min, max, initial }] of Object.entries(options)) {
    const value = chosen[name] === undefined ? initial : chosen[name];
    if (typeof value !== 'number' || !Number.isInteger(value) || value < min || value > max) {
      throw new Error(
        `Option "${name}" must be a whole number from ${min} to ${max}, not ${describe(value)}`,
      );
    }
    values[name] = value + 0;
  }
  return Object.freeze(values);
}
