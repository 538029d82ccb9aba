import { type Game, type RunStart, resolveStart } from '@playhead/core';
import type { LogPart, SealedFrame } from './frame-log';
import type { MatchErrorCode } from './refusal';

/** Raise it with any change to the messages. Every protocol's request has `game` and `version`. */
const PROTOCOL = 1;

/** All that must be the same for two builds of a game to play together, as one text. */
export function versionOf(game: Game): string {
  const { rules, engine } = resolveStart(game);
  const actions = Object.entries(game.actions).map(([name, { kind }]) => [name, kind]);
  return JSON.stringify([PROTOCOL, game.id, rules, engine, actions, game.tuning?.defaults]);
}

/** What a room's runs start with, and whether the game's bot plays for those who are away. */
export interface RunSetup {
  /** It counts the rematches. */
  readonly round: number;
  readonly start: RunStart;
  readonly hasBots: boolean;
}

/** How to set up a room, if the request opens one. */
export interface RoomPlan extends Partial<Pick<RunStart, 'seed' | 'players' | 'data'>> {
  readonly options?: Readonly<Partial<RunStart['options']>>;
  readonly hasBots?: boolean;
  /** Seconds between the last player's being ready and the first tick. */
  readonly countIn?: number;
  /** The whole seconds of a run to go on from, as a frame log holds them. */
  readonly seconds?: readonly string[];
}

/** What a client asks of a server. With neither `room`, `isQuick` nor `sequel`, it opens a room. */
export interface JoinRequest {
  readonly game: string;
  readonly version: string;
  readonly room?: string;
  readonly isQuick?: boolean;
  /** The key by which the players of a lost room find each other. */
  readonly sequel?: string;
  readonly plan?: RoomPlan;
  readonly name?: string;
  readonly isWatcher?: boolean;
  readonly isReady?: boolean;
  /** Proves that a seat is this client's. */
  readonly token?: string;
  /** The seat that it had in the lost room. */
  readonly player?: number;
  /** How much of which run it has already. */
  readonly has?: { readonly round: number; readonly seconds: number };
}

/** One place in a room. */
export interface Seat {
  /** Whether someone has it, or is expected back. */
  readonly isTaken: boolean;
  readonly isConnected: boolean;
  readonly isReady: boolean;
  /** As its player gave it, so show it as text. It may be empty. */
  readonly name: string;
}

/** A room, as it is told to one client. */
export interface RoomState {
  readonly code: string;
  readonly seats: readonly Seat[];
  readonly watchers: number;
  /** When tick 0 was or will be, by the server's clock. It is null until all are ready. */
  readonly zero: number | null;
  /** Null for a watcher. */
  readonly own: { readonly player: number; readonly token: string; readonly sequel: string } | null;
}

/** Where the players' runs were first seen to differ. */
export interface Desync {
  /** They agreed a second before this tick. */
  readonly tick: number;
  /** Those who differ from the majority; all who were compared, where there is none. */
  readonly players: readonly number[];
  /** The components and resources that differ. */
  readonly parts: readonly string[];
}

/** A message is a list that starts with one of these, since most are only a few bytes long. */
export const KIND = {
  input: 0,
  ping: 1,
  hash: 2,
  parts: 3,
  ready: 4,
  ended: 5,
  frames: 10,
  pong: 11,
  room: 12,
  run: 13,
  differs: 14,
  desync: 15,
  closed: 16,
} as const;

type Kind = typeof KIND;

/** No message names a seat, so nobody can send for another. Times are in milliseconds. */
export type ToServer =
  | readonly [kind: Kind['input'], tick: number, values: readonly number[]]
  | readonly [kind: Kind['ping'], sentAt: number, roundTrip: number]
  | readonly [kind: Kind['hash'], tick: number, hash: string]
  | readonly [kind: Kind['parts'], tick: number, parts: Readonly<Record<string, string>>]
  | readonly [kind: Kind['ready'], isReady: boolean]
  | readonly [kind: Kind['ended']];

export type ToClient =
  | readonly [kind: Kind['frames'], frames: readonly SealedFrame[]]
  | readonly [kind: Kind['pong'], sentAt: number, heardAt: number, roundTrips: readonly number[]]
  | readonly [kind: Kind['room'], room: RoomState]
  | readonly [kind: Kind['run'], run: RunSetup, log: LogPart]
  | readonly [kind: Kind['differs'], tick: number]
  | readonly [kind: Kind['desync'], desync: Desync]
  | readonly [kind: Kind['closed'], code: MatchErrorCode, message: string];
