import { TICKS_PER_SECOND } from '../../kernel/time/timer';
import type { Status } from '../sim/game';

export const FORMAT = 2;
/** If the same state ever hashes differently, raise this and keep the old function for old files. */
export const HASH_VERSION = 1;

/** The largest replay file that is read, in bytes. */
export const MAX_REPLAY_BYTES = 32 * 1024 * 1024;
export const MAX_TICKS = 24 * 60 * 60 * TICKS_PER_SECOND;
export const MAX_RETUNINGS = 10_000;

/** Per action, one flat list of runs: a number of ticks, then the action's values. */
export type Tracks = Record<string, number[]>;

/** A replay file's JSON. Format 1 lacks `players`, `data`, `save` and `retunings`. */
export interface ReplayFile {
  format: number;
  game: string;
  engine: number;
  hashVersion: number;
  rules: number;
  seed: number;
  options: Readonly<Record<string, number>>;
  tuning: object;
  players: number;
  /** The start data. */
  data?: unknown;
  /** The state that the run starts from, as a save writes it. */
  save?: unknown;
  /** The number of the last tick. */
  ticks: number;
  /** One player's tracks, or for several a list of them. */
  inputs: Tracks | Tracks[];
  /** Changes to the tuning, each made just after its tick. */
  retunings: { tick: number; tuning: object }[];
  /** The hash after each tick whose number is a multiple of 60. */
  hashes: readonly string[];
  /** The hash after the last tick; absent where that tick crashed. */
  finalHash?: string;
  status: Status;
}
