import { createSim, readReplay, type Sim, type Snapshot, TICKS_PER_SECOND } from '@playhead/core';
import { type Moment, momentOf, withTrace } from '@playhead/timeline';

/** A desync is known within a few seconds. */
const KEPT_SECONDS = 10;

/** Keeps the sealed run's last seconds, so that its replay can show how it came to differ. */
export class Evidence {
  /** The tick of a desync. The second that ends there is kept for good. */
  differsAt: number | undefined;
  readonly #snapshots = new Map<number, Snapshot>();

  constructor(private readonly sim: Sim) {
    this.afterTick();
  }

  afterTick(): void {
    const { sim, differsAt = Number.POSITIVE_INFINITY } = this;
    if (sim.tick % TICKS_PER_SECOND !== 0 || sim.tick > differsAt) return;
    this.#snapshots.delete(sim.tick - KEPT_SECONDS * TICKS_PER_SECOND);
    this.#snapshots.set(sim.tick, sim.snapshot());
  }

  /** The run's replay, with a trace of the second in which it came to differ. */
  replay(): string {
    const { sim, differsAt = Number.NaN } = this;
    const text = sim.replay();
    const before = this.#snapshots.get(differsAt - TICKS_PER_SECOND);
    const after = this.#snapshots.get(differsAt);
    if (!before || !after) return text;
    const { inputsAt } = readReplay(sim.game, text);
    const [scout, real] = [before, after].map((from) =>
      createSim(sim.game, { ...sim.start, from }),
    );
    function* playAgain(): Generator<Moment> {
      yield momentOf(scout);
      while (scout.tick < real.tick) {
        scout.step(inputsAt(scout.tick + 1));
        yield momentOf(scout);
      }
    }
    try {
      const traced = withTrace(text, playAgain());
      if (scout.hash() === real.hash()) return traced;
    } catch {
      // A second that crashes when it is played again doesn't repeat itself either.
    }
    // Only its two ends are known to be what happened.
    scout.restore(before);
    return withTrace(text, [momentOf(scout), momentOf(real)]);
  }
}
