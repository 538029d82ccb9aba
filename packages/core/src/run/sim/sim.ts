import type { Actions, Input } from '../../kernel/input/action';
import { buildSchedule, type Probe, type Schedule } from '../../kernel/schedule/schedule';
import { type OptionValues, resolveOptions } from '../../kernel/settings/option';
import { overridden, type TuningOverrides } from '../../kernel/settings/tuning';
import { copyData, describe } from '../../kernel/state/plain-data';
import { TICKS_PER_SECOND } from '../../kernel/time/timer';
import { ENGINE_VERSION } from '../../kernel/version/version';
import { Kernel, type KernelSnapshot } from '../../kernel/world/kernel';
import type { World } from '../../kernel/world/world';
import { type Recording, withCheckpoint, withInput } from '../replay/recording';
import { writeReplay } from '../replay/write-replay';
import type { Game, ReadonlySim, Status } from './game';

/** How a run starts. */
export interface SimOptions<T extends object = object> {
  /** A whole number; 1 by default. */
  readonly seed?: number;
  readonly options?: Readonly<Partial<OptionValues>>;
  readonly tuning?: TuningOverrides<T>;
  /** Keeps the inputs, so that `replay()` works. */
  readonly record?: boolean;
  /** An earlier version of the game's rules to play by. */
  readonly rules?: number;
  /** An earlier version of the kernel and stock plugins to play by. */
  readonly engine?: number;
}

/** A run's whole state at one tick. It lives in memory only, and can be restored any number of times. */
export interface Snapshot {
  readonly tick: number;
  /** About how many bytes its entities take. */
  readonly bytes: number;
}

/** One run of a game. */
export interface Sim<
  A extends Actions = Actions,
  S extends Status = Status,
  T extends object = object,
> extends ReadonlySim<S> {
  readonly game: Game<A, S, T>;
  readonly seed: number;
  readonly options: OptionValues;
  /** The tuning in force: the game's, with any overrides. */
  readonly tuning: object;
  /** Writable, so that a test can arrange a scene. A replay knows nothing of such writes. */
  readonly world: World;
  /** Set it to watch each system run. */
  probe: Probe | undefined;
  /** Runs one tick. A bad input throws before anything changes; a failing system, a `SystemError`. */
  step(input?: Input<A>): void;
  /** A fingerprint of all the state that can affect a later tick. */
  hash(): string;
  snapshot(): Snapshot;
  /** Returns to a snapshot of any sim with the same game, seed and options, recording included. */
  restore(snapshot: Snapshot): void;
  /** Changes tuning in mid-run. No replay can describe that, so the recording ends. */
  retune(changes: TuningOverrides<T>): void;
  /** The text of a replay file for the run so far. */
  replay(): string;
}

interface SavedRun extends Snapshot {
  readonly identity: string;
  readonly kernel: KernelSnapshot;
  readonly tuning: object;
  readonly result: Status | undefined;
  readonly recording: Recording | undefined;
}

class Simulation<A extends Actions, S extends Status, T extends object> implements Sim<A, S, T> {
  readonly seed: number;
  readonly options: OptionValues;
  readonly world: Kernel;
  probe: Probe | undefined;
  readonly #schedule: Schedule;
  readonly #identity: string;
  readonly #wantsRecording: boolean;
  #recording: Recording | undefined;
  #latest: S;
  /** What a system threw, leaving its tick half done. */
  #failure: unknown;

  constructor(
    readonly game: Game<A, S, T>,
    {
      seed = 1,
      options,
      tuning,
      record = false,
      rules = game.rules,
      engine = game.engine ?? ENGINE_VERSION,
    }: SimOptions<T>,
  ) {
    if (!Number.isSafeInteger(seed)) {
      throw new Error(`"seed" must be a whole number, not ${describe(seed)}`);
    }
    if (!Number.isInteger(rules) || rules < 1 || rules > game.rules) {
      throw new Error(`"rules" must be from 1 to ${game.rules}, not ${describe(rules)}`);
    }
    if (!Number.isInteger(engine) || engine < 1 || engine > ENGINE_VERSION) {
      throw new Error(`"engine" must be from 1 to ${ENGINE_VERSION}, not ${describe(engine)}`);
    }
    this.seed = seed + 0;
    this.options = resolveOptions(game.options, options);
    this.#identity = `${game.id}, seed ${this.seed}, options ${JSON.stringify(this.options)}, rules ${rules}, engine ${engine}`;
    this.#schedule = buildSchedule([...game.plugins, game].map(({ systems }) => systems));
    this.world = new Kernel({
      seed: this.seed,
      engine,
      rules,
      capacity: game.capacity,
      actions: game.actions,
      options: game.options,
      optionValues: this.options,
      tuning: game.tuning,
      tuningValues: overridden(game.tuning?.defaults ?? {}, tuning) as object,
    });
    for (const { setup } of [...game.plugins, game]) if (setup) this.world.runSystem(setup);
    this.#wantsRecording = record;
    this.#recording = record ? { ticks: 0 } : undefined;
    this.#latest = game.status(this.world);
  }

  get tick(): number {
    return this.world.tick;
  }

  get tuning(): object {
    return this.world.tuningValues;
  }

  step(input: Input<A> = {}): void {
    if (this.#failure) throw this.#failure;
    const packed = this.world.input.pack(input);
    // Recorded first, so that the replay of a crash reproduces it.
    this.#recording &&= withInput(this.#recording, packed);
    try {
      this.world.runTick(packed, this.#schedule, this.probe);
      if (!this.#isOver) this.#latest = this.game.status(this.world);
    } catch (error) {
      this.#failure = error;
      throw error;
    }
    if (this.#recording && this.tick % TICKS_PER_SECOND === 0) {
      this.#recording = withCheckpoint(this.#recording, this.hash());
    }
  }

  status(): S {
    return this.#isOver || this.#failure ? copyData(this.#latest) : this.game.status(this.world);
  }

  hash(): string {
    return this.world.hash();
  }

  snapshot(): Snapshot {
    if (this.#failure) throw this.#failure;
    const kernel = this.world.snapshot();
    const saved: SavedRun = {
      tick: this.tick,
      bytes: kernel.population.bytes,
      identity: this.#identity,
      kernel,
      tuning: this.tuning,
      result: this.#isOver ? this.#latest : undefined,
      recording: this.#recording,
    };
    return saved;
  }

  restore(snapshot: Snapshot): void {
    const saved = snapshot as SavedRun | undefined;
    if (!saved?.kernel) throw new Error('That is not a snapshot: make one with sim.snapshot()');
    if (saved.identity !== this.#identity) {
      throw new Error(`The snapshot is of ${saved.identity}, but this sim is ${this.#identity}`);
    }
    // After a hot reload the snapshot's tuning may lack names that the new code reads.
    const tuning =
      saved.tuning === this.tuning
        ? this.tuning
        : (overridden(this.game.tuning?.defaults ?? {}, saved.tuning, true) as object);
    this.world.restore(saved.kernel);
    this.world.retune(tuning);
    this.#recording = this.#wantsRecording ? saved.recording : undefined;
    this.#failure = undefined;
    this.#latest = (saved.result as S | undefined) ?? { ...this.#latest, phase: 'playing' };
  }

  retune(changes: TuningOverrides<T>): void {
    this.world.retune(overridden(this.tuning, changes) as object);
    this.#recording = undefined;
  }

  replay(): string {
    if (!this.#recording) {
      throw new Error(
        this.#wantsRecording
          ? 'This run has no replay: it was retuned, or restored from a run that was not recorded'
          : 'This run has no replay: create the sim with "record: true"',
      );
    }
    return writeReplay(this, this.#recording, this.#failure ? undefined : this.hash());
  }

  get #isOver(): boolean {
    return this.#latest.phase !== 'playing';
  }
}

/** Starts a run of a game. A bad seed, option or tuning value throws an error that names it. */
export function createSim<A extends Actions, S extends Status, T extends object>(
  game: Game<A, S, T>,
  options: SimOptions<NoInfer<T>> = {},
): Sim<A, S, T> {
  return new Simulation(game, options);
}
