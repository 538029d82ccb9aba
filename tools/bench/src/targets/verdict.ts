import { figure } from '../report/text';

/** One target, and how a run did against it. */
export interface Verdict {
  readonly measure: string;
  readonly measured: string;
  readonly target: string;
  /** Unknown where the run used a size for which no target is set. */
  readonly holds: boolean | undefined;
}

const COMPARISONS = {
  'at most': (value: number, bound: number) => value <= bound,
  'at least': (value: number, bound: number) => value >= bound,
  under: (value: number, bound: number) => value < bound,
};

export function judge(
  measure: string,
  value: number,
  [comparison, bound, unit]: readonly [keyof typeof COMPARISONS, number, string],
  applies = true,
): Verdict {
  return {
    measure,
    measured: figure(value) + unit,
    target: `${comparison} ${bound}${unit}`,
    holds: applies ? COMPARISONS[comparison](value, bound) : undefined,
  };
}
