import type { Snapshot } from '@playhead/core';

/** More would take memory from a small game, and not make a seek noticeably quicker. */
const MAX_KEYFRAMES = 300;
/** The newest are thinned last, so that stepping backwards stays instant. */
const RECENT = 15;

/** Snapshots along a run, oldest first, and the memory that they take. There is always one. */
export class Keyframes {
  #list: Snapshot[] = [];
  /** What each one holds beyond the one before it. */
  #costs: number[] = [];
  #bytes = 0;

  constructor(first: Snapshot) {
    this.add(first);
  }

  get first(): Snapshot {
    return this.#list[0];
  }

  get last(): Snapshot {
    return this.#list[this.#list.length - 1];
  }

  get count(): number {
    return this.#list.length;
  }

  get bytes(): number {
    return this.#bytes;
  }

  /** About how many bytes the next snapshot will copy. Until there are two, that isn't known. */
  get copyBytes(): number {
    return this.count > 1 ? this.#costs[this.count - 1] : 0;
  }

  /** Snapshots never change, so the two share them. */
  copyFrom(other: Keyframes): void {
    this.#list = other.#list.slice();
    this.#costs = other.#costs.slice();
    this.#bytes = other.#bytes;
  }

  /** The last keyframe at or before a tick, or else the first. */
  before(tick: number): Snapshot {
    return this.#list[this.#indexBefore(tick)];
  }

  add(snapshot: Snapshot): void {
    this.#list.push(snapshot);
    this.#costs.push(0);
    this.#measure(this.#list.length - 1);
  }

  dropAfter(tick: number): void {
    this.#remove(this.#indexBefore(tick) + 1, this.#list.length);
  }

  /** Drops those that aren't needed to reach a tick. */
  dropBefore(tick: number): void {
    this.#remove(0, this.#indexBefore(tick));
  }

  /** Thins them out evenly until they fit, or only the first is left. */
  thin(maxBytes: number): void {
    const list = this.#list;
    while (list.length > MAX_KEYFRAMES || (list.length > 1 && this.#bytes > maxBytes)) {
      this.#remove(this.#leastMissed(), 1);
    }
  }

  #indexBefore(tick: number): number {
    const index = this.#list.findLastIndex((keyframe) => keyframe.tick <= tick);
    return Math.max(0, index);
  }

  /** The index of the keyframe that would leave the smallest gap. */
  #leastMissed(): number {
    const list = this.#list;
    const end = list.length - 1 - Math.min(RECENT, list.length >> 3);
    const gapWithout = (index: number): number => list[index + 1].tick - list[index - 1].tick;
    let chosen = 1;
    for (let index = 2; index < end; index++) {
      if (gapWithout(index) < gapWithout(chosen)) chosen = index;
    }
    return chosen;
  }

  #remove(index: number, count: number): void {
    if (count === 0) return;
    this.#list.splice(index, count);
    for (const cost of this.#costs.splice(index, count)) this.#bytes -= cost;
    if (index < this.#list.length) this.#measure(index);
  }

  #measure(index: number): void {
    const keyframe = this.#list[index];
    const cost = index === 0 ? keyframe.bytes : keyframe.bytesBeyond(this.#list[index - 1]);
    this.#bytes += cost - this.#costs[index];
    this.#costs[index] = cost;
  }
}
