import { clamp, type Tuning, type TuningRange } from '@playhead/core';
import type { Path } from '../state/values';

/** With no range, or a very wide one, a slider stops at this many times the game's own value. */
const REACH = 3;
/** An end of a range beyond this many times the value would make a slider too coarse. */
const FURTHEST_END = 10;
/** The fewest steps from one end of a ranged slider to the other. */
const RANGED_STEPS = 200;

/** A slider's ends and step. */
export interface Scale {
  readonly min: number;
  readonly max: number;
  readonly step: number;
}

/** A value's own range, or that of the list that holds it. */
export function rangeAt(tuning: Tuning | undefined, path: Path): TuningRange | undefined {
  return tuning?.ranges?.[path.join('.')] ?? tuning?.ranges?.[path.slice(0, -1).join('.')];
}

function powerOfTenWithin(size: number): number {
  return Number(`1e${Math.floor(Math.log10(size))}`);
}

/** Without the noise of binary fractions, so that three steps of 0.1 show as 0.3. */
function times(count: number, step: number): number {
  return Number((count * step).toPrecision(15));
}

export function scaleFor(initial: number, range: TuningRange | undefined): Scale {
  if (!range) {
    const reach = REACH * (initial || 1);
    const fine = powerOfTenWithin(Math.abs(reach) / 100);
    // A whole number may be a count, which a fraction would break.
    const step = Number.isInteger(initial) && initial !== 0 ? Math.max(1, fine) : fine;
    return { min: Math.min(0, reach), max: Math.max(0, reach), step };
  }
  const size = Math.abs(initial) || Number.POSITIVE_INFINITY;
  const [min, max] = [range.min, range.max].map((end) =>
    Math.abs(end) > FURTHEST_END * size ? Math.sign(end) * REACH * size : end,
  );
  const step = range.step ?? powerOfTenWithin((max - min || 1) / RANGED_STEPS);
  // A slider counts its steps from its lower end, which must be a round one.
  const lowest = times(Math.ceil(times(min, 1 / step)), step);
  return { min: lowest, max: Math.max(lowest, max), step };
}

/** The nearest value that a range allows. */
export function nearestIn(range: TuningRange | undefined, value: number): number {
  if (!range) return value;
  const { min, max, step } = range;
  return clamp(step === undefined ? value : times(Math.round(value / step), step), min, max);
}
