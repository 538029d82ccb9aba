import type { Actions, Bot, Input, OptionValues, Sim, Status } from '@playhead/core';
import type { Desync, Seat } from '../protocol/messages';
import type { MatchError } from '../protocol/refusal';
import type { Transport } from '../transports/transport';

/** Which room to join, and as whom. With neither `room` nor `quick`, a new room is opened. */
export interface MatchOptions<A extends Actions = Actions, S extends Status = Status> {
  /** The address of `playhead serve`, or a network from `createTestNetwork`. */
  readonly server: string | Transport;
  /** The code of a room to join. Where all its seats are taken, the client watches. */
  readonly room?: string;
  /** Joins any waiting quick match of the same `players` and `options`, or opens one. */
  readonly quick?: boolean;
  /** Watches the room, even if a seat is free. */
  readonly watch?: boolean;
  /** The `token` of an earlier match in this room, to get its seat back after a reload. */
  readonly token?: string;
  /** Shown to the others: 24 characters at most. */
  readonly name?: string;
  /** Whether this player is ready from the first, which is the default. */
  readonly ready?: boolean;
  /**
   * Makes a bot to play for whoever is away. Every client runs it, so it must be as deterministic as
   * the game. A room has bots if the client that opened it gave this.
   */
  readonly createBot?: (player: number) => Bot<A, S>;
  /** For a new room: how many play. By default two, where the game allows it. */
  readonly players?: number;
  /** For a new room: by default the server picks one for each run. */
  readonly seed?: number;
  readonly options?: Readonly<Partial<OptionValues>>;
  readonly data?: unknown;
  /** For a new room: the seconds between everyone's being ready and the first tick, 10 at most. */
  readonly countInSeconds?: number;
}

/** How a view follows a match. Between them, `onTick` and `onLateEvents` give each event once. */
export interface MatchListener {
  /** A new tick has run. */
  onTick?(sim: Sim): void;
  /** In the middle of a rollback, the sim stands at a tick that turned out to have more events. */
  onLateEvents?(sim: Sim): void;
  /** The sim is back at the tick where it was, but all that came after `tick` has been run again. */
  onRollback?(sim: Sim, tick: number): void;
  /** The sim has leapt to another tick, or is a new one. */
  onJump?(sim: Sim): void;
}

/** One place in a room, and how its connection is. */
export interface MatchSeat extends Seat {
  /** Whether the run has let go of its input, or given it to the bot. */
  readonly isAway: boolean;
  /** To the server and back, in milliseconds. It is 0 until it is known. */
  readonly roundTrip: number;
}

/** A room, and the run in it, as one client has them. */
export interface Match<
  A extends Actions = Actions,
  S extends Status = Status,
  T extends object = object,
> {
  /** The code by which others join. */
  readonly room: string;
  /** This client's number. A watcher has none. It can change at a rematch. */
  readonly player: number | undefined;
  /** Keep it, and give it to `joinMatch` with `room` to return after a reload. */
  readonly token: string | undefined;
  readonly seats: readonly MatchSeat[];
  readonly watchers: number;
  /** A run is `over` only once its end has been sealed. */
  readonly phase: 'lobby' | 'playing' | 'over';
  /** `waiting` means that frames are late, and the run has gone as far ahead of them as it may. */
  readonly connection: 'connected' | 'waiting' | 'reconnecting' | 'closed';
  /** Why the connection is closed, unless it was by `leave`. */
  readonly error: MatchError | undefined;
  /** Set once the players' runs have been seen to differ. */
  readonly desync: Desync | undefined;
  /** What is left of the count-in. */
  readonly secondsToStart: number;
  /** The predicted run: the one to draw. Don't step it. A rematch brings another. */
  readonly sim: Sim<A, S, T>;
  /** How far the present lies between the sim's last tick and its next, from 0 to 1. */
  readonly alpha: number;
  /** The last tick that all agree on, of those that this client has played. */
  readonly sealedTick: number;
  /** Set it to hear of ticks and rollbacks. */
  listener: MatchListener;

  /**
   * Runs the ticks that are due, and keeps the connection up. Call it once a frame, in the lobby too.
   * A function is asked for the input once for each tick.
   */
  advance(input?: Input<A> | (() => Input<A>)): void;
  /** How the sealed run stands. */
  status(): S;
  /** The text of a replay file for the sealed run. After a desync, it has a trace of that second. */
  replay(): string;
  /** Says whether this player is ready for the run to start or, once it is over, for a rematch. */
  setReady(isReady: boolean): void;
  /**
   * After the connection has closed: returns to the room if it is still there. If not, it meets the
   * other players in a new one, where the run goes on from its last whole second.
   */
  resume(): Promise<void>;
  /** Gives up the seat. The replay stays. */
  leave(): Promise<void>;
}
