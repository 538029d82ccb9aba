import type {
  Actions,
  Input,
  Replay,
  Sim,
  Status,
  TickInput,
  TuningOverrides,
} from '@playhead/core';

/** How a timeline keeps its history. */
export interface TimelineOptions<A extends Actions = Actions> {
  /** The memory that history may take, snapshots and inputs together: 32 MB by default. */
  readonly maxBytes?: number;
  /** How far back history needs to reach. Older ticks are let go; by default all are kept. */
  readonly maxTicks?: number;
  /** Ticks between snapshots while memory allows: 60 by default. Fewer make going back quicker. */
  readonly interval?: number;
  /** A replay to play. The sim must have been made from its `start`. */
  readonly replay?: Replay<A>;
}

/** A sim with a history, which it can go back through, play again and change. */
export interface Timeline<
  A extends Actions = Actions,
  S extends Status = Status,
  T extends object = object,
> {
  /** The sim that it moves. Read it freely, but step and retune it through the timeline. */
  readonly sim: Sim<A, S, T>;
  /** The earliest tick that can be reached. */
  readonly start: number;
  /** The last tick that has an input. */
  readonly end: number;
  /** About how much memory history takes. */
  readonly bytes: number;
  /** The earliest tick at which the run has been seen to differ from its replay's hashes. */
  readonly divergedAt: number | undefined;
  /** For each change to history so far, the tick after which the run may now go differently. */
  readonly edits: readonly number[];
  /** Every player's input on a tick after `start`, up to `end`. */
  inputsAt(tick: number): Input<A>[];
  /** Runs a new tick, with input as for `sim.step`, in place of whatever history held from here on. */
  record(input?: TickInput<A>): void;
  /** Runs history's next tick. It throws at `end`, where there is none. */
  step(): void;
  /**
   * Goes to a tick, or the nearest in history, with that tick's events. It asks `isOutOfTime` after
   * each tick that it runs, and returns false if that stopped it short: call it again to go on.
   */
  seek(tick: number, isOutOfTime?: () => boolean): boolean;
  /** Goes to the last snapshot at or before a tick, or else to `start`. That runs no ticks. */
  rewind(tick: number): void;
  /** Changes the tuning from here on. Later inputs stay, and later retunings go. */
  retune(changes: TuningOverrides<T>): void;
  /** Forgets all that comes after the sim's tick. */
  takeOver(): void;
  /** A timeline with a sim of its own, at `start`, on the same history. A change shows in both. */
  fork(): Timeline<A, S, T>;
  /**
   * A timeline with a sim of its own, at this tick, on a copy of history. A change shows only in one.
   * @internal
   */
  branch(): Timeline<A, S, T>;
  /**
   * A new timeline that starts where another sim stands, such as one of newer code, and has the
   * inputs that this one holds for later ticks.
   * @internal
   */
  continueOn<B extends Actions, R extends Status, U extends object>(
    sim: Sim<B, R, U>,
  ): Timeline<B, R, U>;
}
