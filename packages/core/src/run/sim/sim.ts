import type { EventFilter } from '../../kernel/event/event';
import type { Actions, TickInput } from '../../kernel/input/action';
import type { Probe } from '../../kernel/schedule/schedule';
import type { OptionValues } from '../../kernel/settings/option';
import type { TuningOverrides } from '../../kernel/settings/tuning';
import type { World } from '../../kernel/world/world';
import type { Game, ReadonlySim, Status } from './game';
import type { Snapshot } from './snapshot';
import type { RunStart } from './start';

/** One run of a game. */
export interface Sim<
  A extends Actions = Actions,
  S extends Status = Status,
  T extends object = object,
> extends ReadonlySim<S> {
  readonly game: Game<A, S, T>;
  readonly seed: number;
  readonly options: OptionValues;
  /** Give this to `createSim` for another sim that this one's snapshots fit. */
  readonly start: RunStart;
  /** The tuning in force: the game's, with any overrides. */
  readonly tuning: object;
  /** Writable, so that a test can arrange a scene. A replay knows nothing of such writes. */
  readonly world: World;
  /** Set it to watch each system run. */
  probe: Probe | undefined;
  /**
   * Runs one tick, with a list of each player's input, or with player 0's alone. A bad input throws
   * before anything changes; a failing system, a `SystemError`.
   */
  step(input?: TickInput<A>): void;
  /**
   * Keeps only some of the last tick's events, for those who read them next. The run goes on the same.
   * @internal
   */
  filterEvents(keep: EventFilter): void;
  /** A fingerprint of all the state that can affect a later tick. */
  hash(): string;
  snapshot(): Snapshot;
  /** Returns to a snapshot of any sim of this game with the same `start`, recording included. */
  restore(snapshot: Snapshot): void;
  /** Changes tuning in mid-run. The replay holds the change. */
  retune(changes: TuningOverrides<T>): void;
  /** The text of a replay file for the run so far. */
  replay(): string;
  /** The run as bytes to keep, with its recording. `loadSim` goes on from them. */
  save(): Uint8Array<ArrayBuffer>;
}
