import { describeChanges } from '../tuning/changes';

/** The ticks after which a run's tuning changed. Give it each tick's tuning, in order. */
export class Retunings {
  /** What changed, by tick. */
  readonly texts = new Map<number, string>();
  private readonly tunings = new Map<number, object>();
  private latest: object;

  constructor(private readonly first: object) {
    this.latest = first;
  }

  note(tick: number, tuning: object): void {
    if (tuning === this.latest) return;
    const changes = describeChanges(this.latest, tuning);
    this.latest = tuning;
    if (changes.length === 0) return;
    this.tunings.set(tick, tuning);
    this.texts.set(tick, changes.join(', '));
  }

  /** Forgets a tick and all that follow it. */
  dropFrom(tick: number): void {
    for (const at of this.tunings.keys()) {
      if (at < tick) continue;
      this.tunings.delete(at);
      this.texts.delete(at);
    }
    this.latest = [...this.tunings.values()].at(-1) ?? this.first;
  }

  /** The nearest after a tick, or with `step` -1 before it. */
  nearest(tick: number, step: 1 | -1): number | undefined {
    const ticks = [...this.texts.keys()];
    return step > 0 ? ticks.find((at) => at > tick) : ticks.findLast((at) => at < tick);
  }
}
