import type { EventFilter } from '../../kernel/event/event';
import type { Actions, TickInput } from '../../kernel/input/action';
import type { PackedInput } from '../../kernel/input/input-state';
import { buildSchedule, type Probe, type Schedule } from '../../kernel/schedule/schedule';
import type { OptionValues } from '../../kernel/settings/option';
import { resolveTuning, type TuningOverrides } from '../../kernel/settings/tuning';
import { isSameTuning } from '../../kernel/settings/tuning-changes';
import { copyData } from '../../kernel/state/plain-data';
import { TICKS_PER_SECOND } from '../../kernel/time/timer';
import { Kernel } from '../../kernel/world/kernel';
import {
  advanceCheckpoint,
  type Recording,
  startingAt,
  startRecording,
  withCheckpoint,
  withInput,
  withRetuning,
} from '../replay/recording';
import { writeReplay } from '../replay/write-replay';
import { writeSave } from '../save/write-save';
import type { Game, Status } from './game';
import type { RunState } from './run-state';
import type { Sim } from './sim';
import { asRunSnapshot, RunSnapshot, type Snapshot } from './snapshot';
import { checkStart, type RunStart, type SimOptions } from './start';

/** The one implementation of {@link Sim}. */
export class Simulation<A extends Actions, S extends Status, T extends object>
  implements Sim<A, S, T>
{
  readonly start: RunStart;
  readonly seed: number;
  readonly options: OptionValues;
  readonly world: Kernel;
  probe: Probe | undefined;
  readonly #schedule: Schedule;
  readonly #identity: string;
  #recording: Recording | undefined;
  /** The final status, once the run is won or lost. */
  #result: S | undefined;
  /** The status after the last whole tick, for when a tick fails. */
  #latest: S;
  /** What a system threw, leaving its tick half done. */
  #failure: unknown;

  constructor(
    readonly game: Game<A, S, T>,
    given: SimOptions<T>,
  ) {
    const { start, data, identity } = checkStart(game, given);
    const tuning = resolveTuning(game.tuning, given.tuning);
    this.start = start;
    this.seed = start.seed;
    this.options = start.options;
    this.#identity = identity;
    this.#schedule = buildSchedule([...game.plugins, game]);
    this.world = new Kernel({
      ...start,
      capacity: game.capacity,
      actions: game.actions,
      options: game.options,
      optionValues: start.options,
      tuning: game.tuning,
      tuningValues: tuning,
      data: game.data,
      dataValue: data.value,
    });
    let state: RunState | undefined;
    if (given.from) {
      state = this.#fitting(given.from).state;
      if (given.tuning) state = { ...state, tuning };
      this.#enter(state);
    } else {
      for (const { setup } of [...game.plugins, game]) if (setup) this.world.runSystem(setup);
      for (const system of this.#schedule.finish) this.world.runSystem(system);
    }
    if (given.record) this.#recordFrom(state);
    this.#latest = this.#result ?? this.#readStatus();
  }

  get tick(): number {
    return this.world.tick;
  }

  get hasEnded(): boolean {
    return this.#result !== undefined;
  }

  get tuning(): object {
    return this.world.tuningValues;
  }

  step(input: TickInput<A> = {}): void {
    if (this.#failure) throw this.#failure;
    this.stepPacked(this.world.inputs.pack(input));
  }

  stepPacked(packed: PackedInput): void {
    // Recorded first, so that the replay of a crash reproduces it.
    this.#recording &&= withInput(this.#recording, packed);
    try {
      this.world.runTick(packed, this.#schedule, this.probe);
      if (!this.#result) this.#latest = this.#readStatus();
    } catch (error) {
      this.#failure = error;
      throw error;
    }
    if (!this.#recording) return;
    if (this.tick % TICKS_PER_SECOND !== 0) advanceCheckpoint(this.#recording);
    else this.#recording = withCheckpoint(this.#recording, this.world.hashGradually());
  }

  status(): S {
    const fixed = this.#result ?? (this.#failure ? this.#latest : undefined);
    return fixed ? copyData(fixed) : this.game.status(this.world);
  }

  filterEvents(keep: EventFilter): void {
    this.world.filterEvents(keep);
  }

  hash(): string {
    return this.world.hash();
  }

  snapshot(): RunSnapshot {
    if (this.#failure) throw this.#failure;
    const state = { world: this.world.snapshot(), tuning: this.tuning, result: this.#result };
    return new RunSnapshot(state, this.#identity, this.#soundRecording());
  }

  restore(snapshot: Snapshot): void {
    const { state, recording } = this.#fitting(snapshot);
    this.#enter(state);
    this.#failure = undefined;
    this.#latest = this.#result ?? { ...this.#latest, phase: 'playing' };
    if (!this.#recording) return;
    if (recording) this.#recording = recording;
    else this.#recordFrom(state);
  }

  retune(changes: TuningOverrides<T>): void {
    const tuning = resolveTuning(this.game.tuning, changes, { base: this.tuning });
    if (isSameTuning(tuning, this.tuning)) return;
    this.world.retune(tuning);
    this.#recording &&= withRetuning(this.#recording, tuning);
  }

  replay(): string {
    const recording = this.#soundRecording();
    if (!recording) throw new Error('This run has no replay: create the sim with "record: true"');
    return writeReplay(this, recording, this.#failure ? undefined : this.hash());
  }

  save(): Uint8Array<ArrayBuffer> {
    const { state, recording } = this.snapshot();
    return writeSave(this, state, recording);
  }

  #fitting(snapshot: Snapshot): RunSnapshot {
    const checked = asRunSnapshot(snapshot);
    const { identity = this.#identity } = checked;
    if (identity === this.#identity) return checked;
    throw new Error(`The snapshot is of ${identity}, but this sim is ${this.#identity}`);
  }

  #enter({ world, tuning, result }: RunState): void {
    // After a hot reload the snapshot's tuning may lack names that the new code reads.
    const values =
      tuning === this.tuning
        ? tuning
        : resolveTuning(this.game.tuning, tuning, { isLenient: true });
    this.world.restore(world);
    this.world.retune(values);
    this.#result = result as S | undefined;
  }

  #readStatus(): S {
    const status = this.game.status(this.world);
    if (status.phase !== 'playing') this.#result = status;
    return status;
  }

  #recordFrom(state: RunState | undefined): void {
    this.#recording = startRecording({ tick: this.tick, tuning: this.tuning, state });
  }

  /**
   * A component's fields become known only when the game first uses it, which may be long after a
   * save was loaded. If they then prove to have changed, the ticks before the save can't be replayed.
   */
  #soundRecording(): Recording | undefined {
    const loaded = this.#recording?.start.loaded;
    if (this.#recording && loaded && this.world.wasConverted) {
      this.#recording = startingAt(loaded, this.#recording, this.world.inputs.width);
    }
    return this.#recording;
  }
}

/** Starts a run of a game. A bad seed, option, tuning value or data throws an error that names it. */
export function createSim<A extends Actions, S extends Status, T extends object>(
  game: Game<A, S, T>,
  options: SimOptions<NoInfer<T>> = {},
): Sim<A, S, T> {
  return new Simulation(game, options);
}
