import {
  type Actions,
  clamp,
  createSim,
  type Input,
  type Sim,
  type Status,
  type TickInput,
  type TuningOverrides,
} from '@playhead/core';
import { History } from '../history/history';
import type { Timeline } from './timeline';

function checkTick(tick: number): void {
  if (typeof tick !== 'number' || Number.isNaN(tick)) {
    throw new Error(`A tick is a number, not ${String(tick)}`);
  }
}

/** A sim at some place in a history. */
export class Playhead<A extends Actions, S extends Status, T extends object>
  implements Timeline<A, S, T>
{
  readonly #history: History;
  /** Where the sim was left. It is elsewhere after a crash, or when it was stepped directly. */
  #tick = 0;
  /** How many of history's edits the sim's state takes into account. */
  #editsSeen = 0;

  constructor(
    readonly sim: Sim<A, S, T>,
    history: History,
  ) {
    this.#history = history;
    this.#arrive();
  }

  get start(): number {
    return this.#history.start;
  }

  get end(): number {
    return this.#history.end;
  }

  get bytes(): number {
    return this.#history.bytes;
  }

  get divergedAt(): number | undefined {
    return this.#history.divergedAt;
  }

  get edits(): readonly number[] {
    return this.#history.edits;
  }

  inputsAt(tick: number): Input<A>[] {
    const { start, end } = this;
    if (Number.isInteger(tick) && tick > start && tick <= end) {
      return this.#history.inputsAt(tick) as Input<A>[];
    }
    const held = start === end ? 'none yet' : `those of ticks ${start + 1} to ${end}`;
    throw new Error(`The timeline has no input for tick ${tick}: it holds ${held}`);
  }

  record(input: TickInput<A> = {}): void {
    const history = this.#history;
    this.#prepareToEdit();
    this.#play(input, (tick) => {
      history.cut(tick - 1);
      history.append(input);
    });
    history.limitInputs(this.sim);
  }

  step(): void {
    if (!this.#isInHistory) this.seek(this.sim.tick);
    this.#play(this.inputsAt(this.sim.tick + 1));
  }

  seek(tick: number, isOutOfTime?: () => boolean): boolean {
    checkTick(tick);
    const { sim } = this;
    const target = clamp(Math.round(tick), this.start, this.end);
    // The target's own tick is always run, since a keyframe holds no events.
    const keyframe = this.#history.keyframes.before(target - 1);
    if (!this.#isInHistory || sim.tick > target || sim.tick < keyframe.tick)
      this.rewind(target - 1);
    while (sim.tick < target) {
      this.step();
      if (isOutOfTime?.()) break;
    }
    return sim.tick === target;
  }

  rewind(tick: number): void {
    checkTick(tick);
    this.sim.restore(this.#history.keyframes.before(tick));
    this.#arrive();
  }

  retune(changes: TuningOverrides<T>): void {
    const { sim } = this;
    const history = this.#history;
    this.#prepareToEdit();
    sim.retune(changes);
    history.retunings.set(sim.tick, sim.tuning);
    history.edit(sim.tick);
    history.fit();
    this.#editsSeen = history.edits.length;
  }

  takeOver(): void {
    if (this.#isOutdated) this.seek(this.sim.tick);
    this.#history.cut(Math.max(this.start, this.sim.tick));
    this.#editsSeen = this.edits.length;
  }

  fork(): Timeline<A, S, T> {
    return new Playhead(this.#simAtStart(), this.#history);
  }

  branch(): Timeline<A, S, T> {
    const sim = this.#simAtStart();
    const branch = new Playhead(sim, this.#history.copy(sim));
    branch.seek(this.#tick);
    return branch;
  }

  continueOn<B extends Actions, R extends Status, U extends object>(
    sim: Sim<B, R, U>,
  ): Timeline<B, R, U> {
    const history = new History(sim as Sim, this.#history.limits);
    while (history.end < this.end) history.append(this.inputsAt(history.end + 1));
    return new Playhead(sim, history);
  }

  #simAtStart(): Sim<A, S, T> {
    const { game, start } = this.sim;
    // It records, or a keyframe that it adds would cost this sim its replay.
    const sim = createSim(game, { ...start, record: true });
    sim.restore(this.#history.keyframes.first);
    return sim;
  }

  /** Whether a fork has changed, or let go of, the ticks that led to the sim's state. */
  get #isOutdated(): boolean {
    const { edits } = this;
    for (let i = this.#editsSeen; i < edits.length; i++) if (edits[i] <= this.#tick) return true;
    return this.#tick < this.start;
  }

  get #isInHistory(): boolean {
    return this.sim.tick === this.#tick && !this.#isOutdated;
  }

  /** Makes the sim and history agree. Ticks that were stepped directly have no inputs to keep. */
  #prepareToEdit(): void {
    if (this.sim.tick !== this.#tick) {
      this.#history.restart(this.sim);
      this.#arrive();
    } else if (this.#isOutdated) this.seek(this.#tick);
  }

  /** Runs a tick. `store` is called if the sim accepts the input, even if a system then throws. */
  #play(input: TickInput<A>, store?: (tick: number) => void): void {
    const { sim } = this;
    try {
      sim.step(input);
    } finally {
      if (sim.tick !== this.#tick) store?.(sim.tick);
    }
    this.#history.afterTick(sim);
    this.#arrive();
  }

  #arrive(): void {
    const { sim } = this;
    const tuning = this.#history.retunings.after(sim.tick);
    if (tuning) sim.retune(tuning);
    this.#tick = sim.tick;
    this.#editsSeen = this.edits.length;
  }
}
