import * as v from 'valibot';
import { type Format, type Shelf, StoredValue } from './stored-value';

const KEPT_PER_LEVEL = 10;

// JSON reads 1e999 as Infinity, which it would write back as null.
const finite = v.pipe(v.number(), v.finite());

const schema = v.array(
  v.object({
    score: finite,
    /** Absent in a game that keeps one table. */
    level: v.optional(finite),
    /** When it was set, in milliseconds since 1970. */
    at: finite,
  }),
);

/** High scores, best first. */
export type Scores = v.InferOutput<typeof schema>;

export const scoresFormat: Format<Scores> = { name: 'scores', version: 1, schema, empty: [] };

export function withScore(scores: Scores, entry: Scores[number]): Scores {
  const sorted = [...scores, entry].sort((a, b) => b.score - a.score);
  const dropped = sorted.filter(({ level }) => level === entry.level).slice(KEPT_PER_LEVEL);
  return sorted.filter((score) => !dropped.includes(score));
}

/** The best score on one level, or on any. */
export function bestOf(scores: Scores, level?: number): number | undefined {
  return scores.find((entry) => level === undefined || entry.level === level)?.score;
}

/** The best score that this browser has kept for a game, on any level. It never throws. */
export function readBestScore(gameId: string): number | undefined {
  const shelf: Shelf = { gameId, open: () => localStorage, warn: () => undefined };
  return bestOf(new StoredValue(shelf, scoresFormat).read());
}
