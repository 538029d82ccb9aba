import type { Input, Replay, Snapshot } from '@playhead/core';
import { Keyframes } from './keyframes';

/** What happened in a run, tick by tick: enough to reach any moment of it again. */
export class Tape {
  /** The last tick that has an input. */
  end: number;
  keyframes: Keyframes;
  /** For each edit so far, the tick after which things may have changed. */
  readonly edits: number[] = [];
  /** Inputs that were played by hand, each lasting until the next. Earlier ones are the replay's. */
  private readonly changes: { readonly tick: number; readonly input: Input }[] = [];
  private readonly tunings = new Map<number, object>();

  constructor(
    first: Snapshot,
    readonly replay?: Replay,
  ) {
    this.keyframes = new Keyframes(first);
    this.end = replay?.ticks ?? first.tick;
  }

  /** The earliest tick that can be reached. */
  get start(): number {
    return this.keyframes.first.tick;
  }

  inputAt(tick: number): Input {
    const { changes } = this;
    let low = 0;
    for (let high = changes.length; low < high; ) {
      const middle = (low + high) >>> 1;
      if (changes[middle].tick <= tick) low = middle + 1;
      else high = middle;
    }
    return changes[low - 1]?.input ?? this.replay?.inputAt(tick) ?? {};
  }

  /** The tuning that took effect just after a tick, if it changed there. */
  tuningAfter(tick: number): object | undefined {
    return this.tunings.get(tick);
  }

  /** Adds the next tick's input. */
  append(input: Input): void {
    this.end++;
    const text = JSON.stringify(input);
    // A copy, since a bot may hand over one object again and again.
    if (text !== JSON.stringify(this.changes.at(-1)?.input)) {
      this.changes.push({ tick: this.end, input: JSON.parse(text) });
    }
  }

  /** Forgets all that came after a tick. */
  cut(tick: number): void {
    if (tick >= this.end) return;
    this.end = tick;
    this.changes.length = this.changes.findLastIndex((change) => change.tick <= tick) + 1;
    this.edit(tick);
  }

  /** Changes the tuning from a tick on. Later inputs stay, to be played under it. */
  retune(tick: number, tuning: object): void {
    this.edit(tick);
    this.tunings.set(tick, tuning);
  }

  /** Makes a snapshot the earliest moment, when what led to it can't be played again. */
  startFrom(snapshot: Snapshot): void {
    this.keyframes = new Keyframes(snapshot);
    this.end = Math.max(this.end, snapshot.tick);
    this.tunings.clear();
    this.edits.push(0);
  }

  private edit(tick: number): void {
    this.edits.push(tick);
    this.keyframes.dropAfter(tick);
    for (const at of this.tunings.keys()) if (at > tick) this.tunings.delete(at);
  }
}
