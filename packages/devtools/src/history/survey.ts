import type { Phase, System } from '@playhead/core';
import type { InspectedPlayhead, InspectedRun } from '../host/host';
import { Retunings } from './retunings';
import { TickSet } from './tick-set';

/** How long one system has taken, in milliseconds. */
export interface Timing {
  readonly system: System;
  readonly name: string;
  readonly phase: Phase;
  total: number;
  calls: number;
  worst: number;
  worstTick: number;
}

/**
 * Plays a run's tape on a sim of its own, a little each frame, noting events and timing systems.
 * So a game pays nothing until the inspector opens, and the inspector still knows the whole run.
 */
export class Survey {
  /** The ticks that had each kind of event, by its name. */
  readonly events = new Map<string, TickSet>();
  /** In the order that the systems run. */
  readonly timings = new Map<System, Timing>();
  readonly retunings: Retunings;
  /** A tick on the tape that throws. */
  crash: { readonly tick: number; readonly error: unknown } | undefined;
  private readonly scout: InspectedPlayhead;
  private editsSeen: number;

  constructor(readonly run: Pick<InspectedRun, 'tape' | 'playhead'>) {
    this.scout = run.playhead.fork();
    this.editsSeen = run.tape.edits.length;
    const { game, tuning } = this.scout.sim;
    const isRetunedAtStart = run.tape.edits.includes(run.tape.start);
    this.retunings = new Retunings(isRetunedAtStart ? (game.tuning?.defaults ?? tuning) : tuning);
    this.retunings.note(this.tick, tuning);
    this.scout.sim.probe = (system, phase, go): void => this.time(system, phase, go);
  }

  /** How far it has got. */
  get tick(): number {
    return this.scout.sim.tick;
  }

  get divergedAt(): number | undefined {
    return this.run.tape.edits.length === 0 ? this.scout.divergedAt : undefined;
  }

  advance(isOutOfTime: () => boolean): void {
    const { scout, events } = this;
    this.followEdits();
    while (!this.crash && scout.sim.tick < this.run.tape.end && !isOutOfTime()) {
      try {
        scout.step();
      } catch (error) {
        this.crash = { tick: scout.sim.tick, error };
      }
      this.retunings.note(scout.sim.tick, scout.sim.tuning);
      for (const { name } of scout.sim.world.inspect.eventTypes()) {
        const ticks = events.get(name) ?? new TickSet();
        events.set(name, ticks);
        ticks.add(scout.sim.tick);
      }
    }
  }

  private followEdits(): void {
    const { edits } = this.run.tape;
    const earliest = Math.min(...edits.slice(this.editsSeen));
    this.editsSeen = edits.length;
    if (earliest > this.tick) return;
    for (const ticks of this.events.values()) ticks.dropAfter(earliest);
    this.crash = undefined;
    this.scout.rewind(earliest);
    this.retunings.dropFrom(this.tick);
    this.retunings.note(this.tick, this.scout.sim.tuning);
  }

  private time(system: System, phase: Phase, go: () => void): void {
    const start = performance.now();
    go();
    const took = performance.now() - start;
    let timing = this.timings.get(system);
    if (!timing) {
      const { tick } = this;
      timing = {
        system,
        name: system.name || '(unnamed)',
        phase,
        total: 0,
        calls: 0,
        worst: 0,
        worstTick: tick,
      };
      this.timings.set(system, timing);
    }
    timing.total += took;
    timing.calls++;
    if (took > timing.worst) [timing.worst, timing.worstTick] = [took, this.tick];
  }
}
