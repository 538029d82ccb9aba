import * as v from 'valibot';
import { TICKS_PER_SECOND } from '../time/timer';

export const FORMAT = 1;
/** Raise it when a change in the kernel or a stock plugin alters results. */
export const ENGINE_VERSION = 1;
/** Raise it when the same state hashes differently. Older replays are then checked by status alone. */
export const HASH_VERSION = 1;

/** The largest replay file that is read, in bytes. */
export const MAX_REPLAY_BYTES = 32 * 1024 * 1024;
export const MAX_TICKS = 24 * 60 * 60 * TICKS_PER_SECOND;

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
// JSON writes NaN as null, and the replay of such a bug has to open.
const score = v.union([
  v.number(),
  v.pipe(
    v.null(),
    v.transform(() => Number.NaN),
  ),
]);
// The items are checked as a track is read: a schema takes seconds over millions of them.
const runs = v.custom<number[]>(Array.isArray);
const anyObject = v.record(v.string(), v.unknown());

export const header = v.object({ format: count, game: v.string() });

export const replayFile = v.object({
  ...header.entries,
  engine: count,
  hashVersion: count,
  rules: count,
  seed: v.number(),
  options: v.record(v.string(), v.number()),
  tuning: anyObject,
  ticks: count,
  /** Per action, one flat list of runs: a number of ticks, then the value (x and y for a point). */
  inputs: v.record(v.string(), runs),
  /** The hash after each whole second. */
  hashes: v.array(v.string()),
  /** The hash after the last tick; absent where that tick crashed. */
  finalHash: v.optional(v.string()),
  status: v.looseObject({ phase: v.picklist(['playing', 'won', 'lost']), score }),
});

export type ReplayFile = v.InferOutput<typeof replayFile>;
