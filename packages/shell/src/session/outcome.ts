import { clamp, type Sim, type Status } from '@playhead/core';
import type { Ending, MountOptions } from '../mount/options';
import { replayOf } from '../replays/replay-file';
import { MOST_STARS, withWin } from '../storage/progress';
import type { SavedData } from '../storage/saved-data';
import { bestOf, withScore } from '../storage/scores';

/** How a run ended. */
export interface Outcome {
  readonly status: Status;
  readonly ending: Ending;
  /** Whether it was allowed to set a record. */
  readonly counts: boolean;
  readonly best: number | undefined;
  readonly isNewBest: boolean;
  readonly stars: number | undefined;
  readonly replay: string | undefined;
}

/** Sums up a finished run, and keeps its score and progress if it was played fairly. */
export function settle(
  sim: Sim,
  isFair: boolean,
  { levels, ending, setsRecord }: Pick<MountOptions, 'levels' | 'ending' | 'setsRecord'>,
  saved: SavedData,
): Outcome {
  const status = sim.status();
  const { score } = status;
  const isWon = status.phase === 'won';
  const level = levels && sim.options.level;
  const counts = isFair && Number.isFinite(score) && (setsRecord?.(status, sim.world) ?? true);
  const stars =
    isWon && levels?.stars
      ? clamp(Math.round(levels.stars(status)) || 0, 0, MOST_STARS)
      : undefined;
  const before = bestOf(saved.scores.read(), level);
  if (counts) {
    saved.scores.update((scores) => withScore(scores, { score, level, at: Date.now() }));
    if (isWon && level !== undefined)
      saved.progress.update((won) => withWin(won, level, stars ?? 0));
  }
  return {
    status,
    ending: ending?.(status, sim.world) ?? {},
    counts,
    best: bestOf(saved.scores.read(), level),
    isNewBest: counts && score > Math.max(0, before ?? 0),
    stars,
    replay: replayOf(sim),
  };
}
