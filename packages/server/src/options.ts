import type { Game } from '@playhead/core';

/** Takes one line of the server's log: what happened, and the facts of it. */
export type Log = (event: string, facts?: Readonly<Record<string, unknown>>) => void;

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
