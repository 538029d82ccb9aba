import { TICKS_PER_SECOND } from '../../kernel/time/timer';
import type { Status } from '../sim/game';

export const FORMAT = 1;
/** Raise it when the same state hashes differently. Older replays are then checked by status alone. */
export const HASH_VERSION = 1;

/** The largest replay file that is read, in bytes. */
export const MAX_REPLAY_BYTES = 32 * 1024 * 1024;
export const MAX_TICKS = 24 * 60 * 60 * TICKS_PER_SECOND;

/** A replay file's JSON. */
export interface ReplayFile {
  format: number;
  game: string;
  engine: number;
  hashVersion: number;
  rules: number;
  seed: number;
  options: Record<string, number>;
  tuning: Record<string, unknown>;
  ticks: number;
  /** Per action, one flat list of runs: a number of ticks, then the value (x and y for a point). */
  inputs: Record<string, number[]>;
  /** The hash after each whole second. */
  hashes: string[];
  /** The hash after the last tick; absent where that tick crashed. */
  finalHash?: string;
  status: Status;
}
