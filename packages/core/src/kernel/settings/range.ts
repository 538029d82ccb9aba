import { describe } from '../state/plain-data';

/** The values that a tuning number may take. On a list it holds for every item. */
export interface TuningRange {
  readonly min: number;
  readonly max: number;
  /** The value must be a multiple of this, so 1 means whole numbers. */
  readonly step?: number;
  /** Shown beside the value's slider, such as `'s'`. */
  readonly unit?: string;
  /** The fewest items in a list: 0 by default. */
  readonly minLength?: number;
  /** The most items in a list: by default, as many as the game gives it. */
  readonly maxLength?: number;
}

/** A default with its range, as {@link ranged} gives it to `defineTuning`. */
export class Ranged<T> {
  readonly value: T;
  readonly range: TuningRange;
  /** Keeps a plain object that has a `value` and a `range` from passing for one of these. */
  declare private readonly isRanged: true;

  constructor(value: T, range: TuningRange) {
    this.value = value;
    this.range = Object.freeze({ ...range });
  }
}

/** Gives a tuning number a range. Overrides, sliders and replays must keep to it. */
export function ranged(value: number, range: TuningRange): Ranged<number>;
/** Gives a list of tuning numbers a range for its items, and a limit to its length. */
export function ranged(value: readonly number[], range: TuningRange): Ranged<number[]>;
export function ranged(value: unknown, range: TuningRange): Ranged<unknown> {
  const lengths = Array.isArray(value) && { minLength: 0, maxLength: value.length };
  return new Ranged(value, { ...lengths, ...range });
}

/** A step such as 0.1 has no exact double, so its multiples are a little off. */
const STEP_TOLERANCE = 1e-9;

function isOnStep(value: number, step: number | undefined): boolean {
  if (step === undefined) return true;
  if (Number.isInteger(step)) return value % step === 0;
  return Math.abs(value / step - Math.round(value / step)) < STEP_TOLERANCE;
}

export function checkNumber(value: unknown, { min, max, step }: TuningRange, path: string): void {
  if (typeof value === 'number' && value >= min && value <= max && isOnStep(value, step)) return;
  const stepped = step === 1 ? 'a whole number' : `a multiple of ${step}`;
  const kind = step === undefined ? 'a number' : stepped;
  throw new Error(`${path} must be ${kind} from ${min} to ${max}, not ${describe(value)}`);
}

export function checkLength(length: number, range: TuningRange, path: string): void {
  const { minLength = 0, maxLength = length } = range;
  if (length >= minLength && length <= maxLength) return;
  const wanted = minLength === maxLength ? maxLength : `from ${minLength} to ${maxLength}`;
  throw new Error(`${path} must have ${wanted} items, not ${length}`);
}

/** Both ends must be values that the range allows: sliders and the fuzzer go to them. */
export function checkRange({ min, max, step }: TuningRange, path: string): void {
  const isSound = (end: number): boolean => Number.isFinite(end) && isOnStep(end, step);
  if (isSound(min) && isSound(max) && min <= max && (step ?? 1) > 0) return;
  throw new Error(
    `The range of ${path} needs a finite "min" and "max" in order, both multiples of any "step", which must be above 0`,
  );
}
