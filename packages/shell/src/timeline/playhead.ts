import { clamp, createSim, type Input, type Sim } from '@playhead/core';
import type { Tape } from './tape';

/** A sim at some place on a tape. */
export class Playhead {
  /** The first tick at which the run left the course that its replay recorded. */
  divergedAt: number | undefined;

  constructor(
    readonly sim: Sim,
    readonly tape: Tape,
  ) {}

  /** Runs the tape's next tick. */
  step(): void {
    const { sim, tape } = this;
    sim.step(tape.inputAt(sim.tick + 1));
    const recorded = tape.edits.length === 0 && sim.tick <= (tape.replay?.ticks ?? 0);
    const expected = recorded ? tape.replay?.hashAt(sim.tick) : undefined;
    if (expected !== undefined && expected !== sim.hash()) this.divergedAt ??= sim.tick;
    tape.keyframes.offer(sim);
    this.applyTuning();
  }

  /** Runs a tick with a new input, in place of whatever the tape held from here on. */
  record(input: Input): void {
    const { sim, tape } = this;
    // A test, or the console, has stepped the sim itself.
    if (sim.tick > tape.end || sim.tick < tape.start) tape.startFrom(sim.snapshot());
    tape.cut(sim.tick);
    tape.append(input);
    sim.step(input);
    tape.keyframes.offer(sim);
  }

  /** Goes to a tick, and says whether it got there before `isOutOfTime`. Call it again to go on. */
  seek(tick: number, isOutOfTime?: () => boolean): boolean {
    const { sim, tape } = this;
    const target = clamp(tick, tape.start, tape.end);
    // The target's own tick is always run, since a keyframe holds no events.
    const keyframe = tape.keyframes.before(target - 1);
    if (sim.tick > target || sim.tick < keyframe.tick) this.rewind(target - 1);
    while (sim.tick < target) {
      this.step();
      if (isOutOfTime?.()) break;
    }
    return sim.tick === target;
  }

  /** Goes to the last keyframe at or before a tick, whatever state the sim is in. */
  rewind(tick: number): void {
    this.sim.restore(this.tape.keyframes.before(tick));
    this.applyTuning();
  }

  /** Changes the tuning from here on. */
  retune(changes: object): void {
    this.sim.retune(changes);
    this.tape.retune(this.sim.tick, this.sim.tuning);
  }

  /** Another playhead at the start of the same tape, for looking through it unseen. */
  fork(): Playhead {
    const { game, seed, options, world } = this.sim;
    const fork = new Playhead(
      createSim(game, { seed, options, rules: world.rules, engine: world.engine }),
      this.tape,
    );
    fork.rewind(0);
    return fork;
  }

  private applyTuning(): void {
    const tuning = this.tape.tuningAfter(this.sim.tick);
    if (tuning) this.sim.retune(tuning);
  }
}
