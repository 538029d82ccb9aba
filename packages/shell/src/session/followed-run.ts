import type { Input, ReadonlySim } from '@playhead/core';
import { createTimeline } from '@playhead/timeline';
import type { RunSource } from '../api/runs';
import { Run, type RunCallbacks } from './run';

/** The same run, except that it is still being played for as long as its end isn't certain. */
function untilCertain(source: RunSource): ReadonlySim {
  const { sim } = source;
  return {
    world: sim.world,
    get tick(): number {
      return sim.tick;
    },
    status: () => (source.hasEnded ? sim.status() : { ...sim.status(), phase: 'playing' }),
  };
}

/** A run that its source steps, and the shell only shows. Its timeline stays empty. */
export class FollowedRun extends Run {
  override isFair = false;
  override hasEnded = false;
  private readonly certain: ReadonlySim;
  private endedAt = 0;

  constructor(
    override readonly source: RunSource,
    callbacks: RunCallbacks,
  ) {
    super(createTimeline(source.sim), callbacks);
    this.certain = untilCertain(source);
  }

  override get shown(): ReadonlySim {
    return this.certain;
  }

  override get lingered(): number {
    return this.sim.tick - this.endedAt;
  }

  /** `afterTicks` is called if any tick has run. */
  override advance(_seconds: number, afterTicks: () => void): void {
    const { sim, source, callbacks } = this;
    const before = sim.tick;
    source.advance(() => [callbacks.input(sim)].flat()[0] as Input, callbacks);
    if (!this.hasEnded) this.endedAt = sim.tick;
    this.hasEnded ||= source.hasEnded && source.sim === sim;
    if (sim.tick !== before) afterTicks();
  }

  override playOut(): void {}
}
