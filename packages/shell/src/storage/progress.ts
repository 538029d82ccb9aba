import type { Option } from '@playhead/core';
import * as v from 'valibot';
import type { Format } from './stored-value';

export const MOST_STARS = 3;

const schema = v.record(
  v.string(),
  v.object({ stars: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MOST_STARS)) }),
);

/** The levels that have been won, by number. */
export type Progress = v.InferOutput<typeof schema>;

export const progressFormat: Format<Progress> = { name: 'progress', version: 1, schema, empty: {} };

export function withWin(progress: Progress, level: number, stars: number): Progress {
  return { ...progress, [level]: { stars: Math.max(stars, progress[level]?.stars ?? 0) } };
}

/** The first level that is not yet won; once all are, the game's usual first. */
export function nextToWin(progress: Readonly<Progress>, { max, initial }: Option): number {
  for (let level = initial; level <= max; level++) if (!progress[level]) return level;
  return initial;
}
