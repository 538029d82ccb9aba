import { median } from './race';

const TICKS = 60;

/** The mean tick and the worst tick of a usual second, from the times of ticks in order. */
export function usualSecond(samples: readonly number[]): { mean: number; worst: number } {
  const seconds = Array.from({ length: Math.floor(samples.length / TICKS) }, (_, second) =>
    samples.slice(TICKS * second, TICKS * (second + 1)),
  );
  if (seconds.length === 0) throw new Error('Under a second of ticks was timed: use a smaller --n');
  return {
    mean: median(seconds.map((ticks) => ticks.reduce((sum, ms) => sum + ms) / TICKS)),
    worst: median(seconds.map((ticks) => Math.max(...ticks))),
  };
}
