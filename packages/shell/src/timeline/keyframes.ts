import { type Snapshot, TICKS_PER_SECOND } from '@playhead/core';

const INTERVAL = TICKS_PER_SECOND;
const MOST_BYTES = 64 * 1024 * 1024;
/** `Snapshot.bytes` leaves out resources, such as a physics engine, so the count is bounded too. */
const MOST_KEYFRAMES = 300;
/** The newest are thinned last, so that stepping backwards stays instant. */
const RECENT = 15;

/** Snapshots along a run, one a second at first. Past the limits, older ones thin out evenly. */
export class Keyframes {
  private list: Snapshot[];

  constructor(
    first: Snapshot,
    private readonly mostBytes = MOST_BYTES,
  ) {
    this.list = [first];
  }

  get first(): Snapshot {
    return this.list[0];
  }

  get bytes(): number {
    return this.list.reduce((sum, { bytes }) => sum + bytes, 0);
  }

  /** The last keyframe at or before a tick, or else the first. */
  before(tick: number): Snapshot {
    return this.list.findLast((keyframe) => keyframe.tick <= tick) ?? this.first;
  }

  /** Takes a snapshot of the sim, if one is due. */
  offer(sim: { readonly tick: number; snapshot(): Snapshot }): void {
    const { list } = this;
    if (sim.tick < list[list.length - 1].tick + INTERVAL) return;
    list.push(sim.snapshot());
    while (list.length > MOST_KEYFRAMES || (list.length > 2 && this.bytes > this.mostBytes)) {
      this.dropLeastMissed();
    }
  }

  dropAfter(tick: number): void {
    if (this.list[this.list.length - 1].tick <= tick) return;
    this.list = this.list.filter((keyframe, index) => index === 0 || keyframe.tick <= tick);
  }

  private dropLeastMissed(): void {
    const { list } = this;
    const end = list.length - 1 - Math.min(RECENT, list.length >> 3);
    const gapWithout = (index: number): number => list[index + 1].tick - list[index - 1].tick;
    let chosen = 1;
    for (let index = 2; index < end; index++) {
      if (gapWithout(index) < gapWithout(chosen)) chosen = index;
    }
    list.splice(chosen, 1);
  }
}
