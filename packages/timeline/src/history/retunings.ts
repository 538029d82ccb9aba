import type { Replay } from '@playhead/core';

/** A generous measure of objects in memory, by the length of their JSON. */
const BYTES_PER_CHARACTER = 4;
const BYTES_PER_ENTRY = 128;

/** The changes of tuning along a run: its replay's, and those that were made since. */
export class Retunings {
  #own = new Map<number, { readonly tuning: object; readonly bytes: number }>();
  readonly #replay: Replay | undefined;
  /** The last tick after which the replay's still apply. */
  #replayEnd = Number.POSITIVE_INFINITY;
  #bytes = 0;

  constructor(replay: Replay | undefined) {
    this.#replay = replay;
  }

  get bytes(): number {
    return this.#bytes;
  }

  /** `other` has the same replay. */
  copyFrom(other: Retunings): void {
    this.#own = new Map(other.#own);
    this.#replayEnd = other.#replayEnd;
    this.#bytes = other.#bytes;
  }

  /** The tuning that took effect just after a tick, if it changed there. */
  after(tick: number): object | undefined {
    const recorded = tick <= this.#replayEnd ? this.#replay?.tuningAfter(tick) : undefined;
    return this.#own.get(tick)?.tuning ?? recorded;
  }

  /** Makes a whole tuning the last one, from just after a tick. */
  set(tick: number, tuning: object): void {
    this.dropAfter(tick - 1);
    const bytes = BYTES_PER_ENTRY + JSON.stringify(tuning).length * BYTES_PER_CHARACTER;
    this.#own.set(tick, { tuning, bytes });
    this.#bytes += bytes;
  }

  dropAfter(tick: number): void {
    this.#replayEnd = Math.min(this.#replayEnd, tick);
    this.#drop((at) => at > tick);
  }

  dropBefore(tick: number): void {
    this.#drop((at) => at < tick);
  }

  #drop(isDropped: (tick: number) => boolean): void {
    for (const [tick, { bytes }] of this.#own) {
      if (!isDropped(tick)) continue;
      this.#own.delete(tick);
      this.#bytes -= bytes;
    }
  }
}
