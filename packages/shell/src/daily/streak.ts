import * as v from 'valibot';
import { dayBefore } from './days';

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(1));

export const lastDaySchema = v.nullable(
  v.object({
    date: v.pipe(v.string(), v.isoDate()),
    /** How many days in a row, up to this one, have had a finished run. */
    streak: count,
    tries: count,
    best: v.object({
      score: v.number(),
      isWon: v.boolean(),
      /** The game's own words about the run, by language. */
      summary: v.optional(v.record(v.string(), v.string())),
    }),
  }),
);

/** The latest day on which the player finished the daily run. */
export type LastDay = NonNullable<v.InferOutput<typeof lastDaySchema>>;

/** Takes in a finished run. A win is better than any loss. */
export function withTry(last: LastDay | null, date: string, run: LastDay['best']): LastDay {
  if (last && last.date > date) return last;
  if (last?.date !== date) return { date, streak: streakOn(last, date) + 1, tries: 1, best: run };
  const isBetter = run.isWon === last.best.isWon ? run.score > last.best.score : run.isWon;
  return { ...last, tries: last.tries + 1, best: isBetter ? run : last.best };
}

/** A streak stands until a whole day has gone by with no run. */
export function streakOn(last: LastDay | null, date: string): number {
  return last && last.date >= dayBefore(date) ? last.streak : 0;
}
