import type { Game } from '@playhead/core';

/** Takes one line of the server's log: what happened, and the facts of it. */
export type Log = (event: string, facts?: Readonly<Record<string, unknown>>) => void;

/** Where leaderboards are kept. */
export interface BoardStorage {
  /** The folder of the embedded database, SQLite: `.playhead` by default. */
  readonly data?: string;
  /** The address of a PostgreSQL database to use instead, which many servers can share. */
  readonly database?: string;
}

/** How a server keeps leaderboards, and checks the runs that are posted to them. */
export interface ServerBoardsOptions extends BoardStorage {
  /**
   * By each game's id, the path or URL of a JavaScript module that exports it as `game`, and passes
   * on Playhead's `scoreRun`. Child processes load these to play the runs.
   */
  readonly modules: Readonly<Record<string, string | URL>>;
  /** How many runs are played at once. By default, one for each core. */
  readonly checkers?: number;
  /** The processor time that playing one run may take; 120 by default. */
  readonly checkSeconds?: number;
  /** The memory that a process which plays runs may take; 512 by default. */
  readonly checkMegabytes?: number;
}

/** What a server serves, and where. */
export interface ServerOptions {
  readonly games: readonly Game[];
  /** 2567 by default. With 0, the system picks a free one. */
  readonly port?: number;
  /** The address to listen on: 127.0.0.1 by default, which only this machine can reach. */
  readonly host?: string;
  /** The address of a Redis server, through which several processes share their rooms. */
  readonly redis?: string;
  /** With `redis`: how players reach this very process, as `host:port/path`. By default, where it listens. */
  readonly publicAddress?: string;
  /** The origins of the pages that may use it, such as `https://example.com`. By default, all. */
  readonly origins?: readonly string[];
  /** How many proxies stand in front of it, so that limits count players' own addresses; 0 by default. */
  readonly proxies?: number;
  /** The most rooms in this process; 500 by default. */
  readonly maxRooms?: number;
  /** Without this, there are no leaderboards. */
  readonly boards?: ServerBoardsOptions;
  /** By default, nothing is logged. */
  readonly log?: Log;
}

/** A server that is listening. */
export interface RunningServer {
  /** Such as `http://127.0.0.1:2567`. */
  readonly address: string;
  /** Tells the players, closes every room, and stops listening. */
  close(): Promise<void>;
}
