import { createSim, type Game, type Replay, type Sim } from '@playhead/core';
import { createTimeline, type Timeline } from '@playhead/timeline';

/** A ghost goes back only when the inspector does, so it needs few snapshots. */
const HISTORY = { interval: 1800, maxBytes: 4 * 1024 * 1024 };

/** A second sim, which plays a replay in step with the player's run. */
export class Ghost {
  readonly sim: Sim;
  /** Whether the replay has left its recorded course or thrown, as it may after an update. */
  isLost = false;
  private readonly timeline: Timeline;

  constructor(
    game: Game,
    readonly replay: Replay,
  ) {
    this.sim = createSim(game, replay.start);
    this.timeline = createTimeline(this.sim, { ...HISTORY, replay });
  }

  /** Moves towards a tick, or the replay's end if that is sooner. True once it stands there. */
  follow(tick: number, isOutOfTime?: () => boolean): boolean {
    const { sim, timeline } = this;
    const target = Math.min(tick, timeline.end);
    try {
      if (!this.isLost && sim.tick !== target) timeline.seek(target, isOutOfTime);
      this.isLost ||= timeline.divergedAt !== undefined;
    } catch {
      this.isLost = true;
    }
    return !this.isLost && sim.tick === target;
  }
}
