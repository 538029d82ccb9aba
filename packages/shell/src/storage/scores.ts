import * as v from 'valibot';
import { type Format, type StorageHost, StoredValue } from './stored-value';

export const KEPT_PER_LEVEL = 10;

// JSON reads 1e999 as Infinity, which it would write back as null.
const finite = v.pipe(v.number(), v.finite());

const schema = v.array(
  v.object({
    score: finite,
    /** Absent in a game that keeps one table. */
    level: v.optional(finite),
    /** When it was set, in milliseconds since 1970. */
    at: finite,
    /** The run that set it. One that is left and then continued still has a single entry. */
    run: v.optional(v.string()),
  }),
);

/** High scores, best first. */
export type Scores = v.InferOutput<typeof schema>;

export const scoresFormat: Format<Scores> = { name: 'scores', version: 1, schema, empty: [] };

export function withScore(scores: Scores, entry: Scores[number]): Scores {
  const earlier = entry.run ? scores.find(({ run }) => run === entry.run) : undefined;
  if (earlier && earlier.score >= entry.score) return scores;
  const sorted = [...scores.filter((other) => other !== earlier), entry].sort(
    (a, b) => b.score - a.score,
  );
  const dropped = sorted.filter(({ level }) => level === entry.level).slice(KEPT_PER_LEVEL);
  return sorted.filter((score) => !dropped.includes(score));
}

/** The ten best on one level, or on any. */
export function scoresOf(scores: Scores, level?: number): Scores {
  const matching = scores.filter((entry) => level === undefined || entry.level === level);
  return matching.slice(0, KEPT_PER_LEVEL);
}

/** The best score on one level, or on any. */
export function bestOf(scores: Scores, level?: number): number | undefined {
  return scoresOf(scores, level)[0]?.score;
}

/** The best score that this browser has kept for a game, on any level. It never throws. */
export function readBestScore(gameId: string): number | undefined {
  const host: StorageHost = { gameId, open: () => localStorage, warn: () => undefined };
  return bestOf(new StoredValue(host, scoresFormat).read());
}
