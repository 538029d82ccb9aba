import { type Sim, type Snapshot, TICKS_PER_SECOND } from '@playhead/core';

const KEPT_TICKS = 10 * TICKS_PER_SECOND;
const MOST_BYTES = 128 * 1024 * 1024;

/** The last ten seconds of a run that takes no input, so that snapshots alone describe it. */
export class History {
  /** The furthest tick that the run has reached. */
  end = 0;
  private readonly snapshots: Snapshot[];
  /** Ticks between snapshots: as few as memory allows. */
  private readonly interval: number;

  constructor(readonly sim: Sim) {
    const first = sim.snapshot();
    this.snapshots = [first];
    this.interval = Math.ceil((KEPT_TICKS * first.bytes) / MOST_BYTES);
  }

  get start(): number {
    return this.snapshots[0].tick;
  }

  /** Call it after each step. */
  note(): void {
    const { sim, snapshots } = this;
    if (sim.tick <= this.end) return;
    this.end = sim.tick;
    if (sim.tick % this.interval !== 0) return;
    snapshots.push(sim.snapshot());
    if (snapshots[1].tick <= sim.tick - KEPT_TICKS) snapshots.shift();
  }

  /** Goes to the last snapshot at or before a tick, unless the sim is nearer to it already. */
  approach(tick: number): void {
    const { sim, snapshots } = this;
    const nearest = snapshots.findLast((snapshot) => snapshot.tick <= tick) ?? snapshots[0];
    if (sim.tick > tick || sim.tick < nearest.tick) sim.restore(nearest);
  }
}
