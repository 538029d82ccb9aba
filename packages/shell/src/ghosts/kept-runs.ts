import * as v from 'valibot';

/** Besides the best, so that a second try at a seed, such as the day's, has a ghost too. */
const RECENT_COURSES = 4;
/** In characters, of all the replays together. A site's games share some 5 million. */
const ROOM = 500_000;

export const keptRunsSchema = v.array(
  v.object({
    course: v.string(),
    /** The rules and engine that it was played by. */
    version: v.string(),
    score: v.number(),
    replay: v.string(),
  }),
);

/** The player's own runs that can be raced: the best on each course, the latest played first. */
export type KeptRuns = v.InferOutput<typeof keptRunsSchema>;
export type KeptRun = KeptRuns[number];

export function bestOf(runs: KeptRuns, version: string): KeptRun | undefined {
  return runs.filter((run) => run.version === version).sort((a, b) => b.score - a.score)[0];
}

/** Takes in a finished run. Where room is short, the best goes last, and the oldest first. */
export function withRun(runs: KeptRuns, run: KeptRun): KeptRuns {
  if (run.replay.length > ROOM) return runs;
  const earlier = runs.find(({ course }) => course === run.course);
  const latest = earlier && earlier.score >= run.score ? earlier : run;
  const all = [latest, ...runs.filter((each) => each !== earlier)];
  const best = bestOf(all, run.version) as KeptRun;
  const kept = new Set([best]);
  let room = ROOM - best.replay.length;
  for (const each of all.slice(0, RECENT_COURSES)) {
    if (each === best || each.replay.length > room) continue;
    kept.add(each);
    room -= each.replay.length;
  }
  return all.filter((each) => kept.has(each));
}
