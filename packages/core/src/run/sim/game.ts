import type { Actions, Input } from '../../kernel/input/action';
import type { Plugin, System, Systems } from '../../kernel/schedule/schedule';
import type { Options } from '../../kernel/settings/option';
import { ONE_PLAYER, type PlayerRange } from '../../kernel/settings/players';
import type { DataSchema } from '../../kernel/settings/start-data';
import type { Tuning } from '../../kernel/settings/tuning';
import type { ReadonlyWorld } from '../../kernel/world/world';
import type { Boards } from '../boards/boards';
import type { SaveContents } from '../save/contents';

/** How a run stands, as plain JSON. A game adds its own fields. */
export interface Status {
  readonly phase: 'playing' | 'won' | 'lost';
  readonly score: number;
}

/** A whole game's rules: stateless, and the same on every platform. */
export interface Game<
  A extends Actions = Actions,
  S extends Status = Status,
  T extends object = object,
> {
  /** Names the game in replays and stored scores. */
  readonly id: string;
  /**
   * The version of the logic, from 1. When a change alters results, raise it and branch on
   * `world.rules`, so that older replays still play as they were recorded.
   */
  readonly rules: number;
  /** Pins new runs to an earlier version of the kernel and stock plugins. By default they use the newest. */
  readonly engine?: number;
  /** How many can play one run: 8 at most. `defineGame` makes it `{ min: 1, max: 1 }` by default. */
  readonly players?: PlayerRange;
  readonly actions: A;
  readonly options: Options;
  readonly tuning?: Tuning<T>;
  /** Checks the JSON that a run may be started with. Systems read it with `world.data`. */
  readonly data?: DataSchema;
  /** Renames and converts what a save of earlier `rules` holds, before it is loaded. */
  readonly migrate?: (save: SaveContents) => void;
  /** How many entities can exist at once: 16,384 by default, 1,048,576 at most. */
  readonly capacity?: number;
  readonly plugins: readonly Plugin[];
  /** Runs once, before the first tick. */
  readonly setup?: System;
  readonly systems: Systems;
  /** Runs after each tick. Once its phase is `won` or `lost`, that status is final. */
  readonly status: (world: ReadonlyWorld) => S;
  /** Whether a run may set a record, on the device or on a board: false after a cheat. */
  setsRecord?(status: NoInfer<S>, world: ReadonlyWorld): boolean;
  /** Its leaderboards on a server, or `false` for none. By default, it has those of all time. */
  readonly boards?: Boards | false;
  /** What must hold after every tick, each under the sentence that states it. The fuzzer checks them. */
  readonly invariants: Readonly<Record<string, (world: ReadonlyWorld) => boolean>>;
}

/** What {@link defineGame} takes: an id, and whatever else the game needs. */
export type GameDefinition<A extends Actions, S extends Status, T extends object> = Pick<
  Game,
  'id'
> &
  Partial<Game<A, S, T>>;

/** Defines a game. */
export function defineGame<
  A extends Actions = Record<never, never>,
  S extends Status = Status,
  T extends object = object,
>(definition: GameDefinition<A, S, T>): Game<A, S, T> & { readonly players: PlayerRange } {
  return {
    rules: 1,
    players: ONE_PLAYER,
    actions: {} as A,
    options: {},
    plugins: [],
    systems: {},
    status: () => ({ phase: 'playing', score: 0 }) as S,
    invariants: {},
    ...definition,
  };
}

/** A run as a bot or a view sees it. */
export interface ReadonlySim<S extends Status = Status> {
  /** Ticks so far. */
  readonly tick: number;
  readonly world: ReadonlyWorld;
  /** How the run stands. After a win or a loss it stays as it was on that tick. */
  status(): S;
}

/** A player made of code: it reads a run, and answers with one tick's input. */
export type Bot<A extends Actions = Actions, S extends Status = Status> = (
  sim: ReadonlySim<S>,
) => Input<A>;
