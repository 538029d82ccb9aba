/** Seconds in a tick. */
export const DT = 1 / 60;

/** Figures that every engine must agree on, by name. An engine gives those that it can tell. */
export type Proof = Readonly<Record<string, number>>;

/** One engine, set up for one workload. */
export interface Trial {
  /** The work that is timed. */
  tick(): void;
  /** Runs after each tick, off the clock. */
  rest?(): void;
  /** Spares the machine the work that is off the clock, for a warm-up; or takes it up again. */
  setWarmingUp?(isWarmingUp: boolean): void;
  proof(): Proof;
}

/** The sum of `value` over a list. */
export function sumOf<T>(items: Iterable<T>, value: (item: T) => number): number {
  let sum = 0;
  for (const item of items) sum += value(item);
  return sum;
}
