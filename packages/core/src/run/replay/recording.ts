import type { PackedInput } from '../../kernel/input/input-state';
import type { GradualHash } from '../../kernel/state/steps';
import { TICKS_PER_SECOND } from '../../kernel/time/timer';
import type { RunState } from '../sim/run-state';

interface Link<T> {
  readonly value: T;
  readonly previous: Link<T> | undefined;
}

function oldestFirst<T>(newest: Link<T> | undefined): T[] {
  const values: T[] = [];
  for (let link = newest; link; link = link.previous) values.push(link.value);
  return values.reverse();
}

function linked<T>(values: readonly T[]): Link<T> | undefined {
  return values.reduce<Link<T> | undefined>((previous, value) => ({ value, previous }), undefined);
}

/** The input from the tick after `start` until the next change. */
interface Change {
  readonly start: number;
  readonly packed: PackedInput;
}

/** The whole tuning, from just after a tick. */
interface Retuning {
  readonly tick: number;
  readonly tuning: object;
}

/** Where a recording begins. */
export interface RecordingStart {
  readonly tick: number;
  readonly tuning: object;
  /** The state to start from, where that isn't what setup makes. */
  readonly state?: RunState;
  /** The save that the run was last loaded from. It becomes the start if the build proves to differ. */
  readonly loaded?: RunState;
}

/** What a run's replay needs. It never changes, so a snapshot keeps one at no cost. */
export interface Recording {
  readonly start: RecordingStart;
  /** The last tick that has an input. */
  readonly end: number;
  /** The newest changes of input, and how many they are. */
  readonly recent?: Link<Change>;
  readonly recentCount: number;
  /** Older changes, in a fifth of the memory: see {@link FlatRecording.changes}. */
  readonly blocks?: Link<Float64Array>;
  readonly hashes?: Link<string | GradualHash>;
  readonly retunings?: Link<Retuning>;
  /** About how many bytes the blocks, hashes and retunings take. */
  readonly olderBytes: number;
}

/** A recording as plain lists, oldest first, for writing to a file. */
export interface FlatRecording {
  readonly start: RecordingStart;
  readonly end: number;
  /** For each change of input, the tick before it and then the packed input. */
  readonly changes: Float64Array;
  readonly hashes: readonly string[];
  readonly retunings: readonly Retuning[];
}

const CHANGES_PER_BLOCK = 64;
const CHANGE_BYTES = 160;
const BLOCK_BYTES = 240;
const HASH_BYTES = 240;
const RETUNING_BYTES = 2000;

export function startRecording(start: RecordingStart): Recording {
  return {
    start,
    end: start.tick,
    recent: undefined,
    recentCount: 0,
    blocks: undefined,
    hashes: undefined,
    retunings: undefined,
    olderBytes: 0,
  };
}

function blockOf(recent: Link<Change> | undefined): Float64Array {
  return Float64Array.from(oldestFirst(recent).flatMap(({ start, packed }) => [start, ...packed]));
}

export function withInput(recording: Recording, packed: PackedInput): Recording {
  const { end, recent, recentCount, blocks, olderBytes } = recording;
  const next = { ...recording, end: end + 1 };
  if (recent?.value.packed.every((value, slot) => value === packed[slot])) return next;
  const isFull = recentCount === CHANGES_PER_BLOCK;
  next.recent = { value: { start: end, packed }, previous: isFull ? undefined : recent };
  next.recentCount = isFull ? 1 : recentCount + 1;
  if (isFull) {
    next.blocks = { value: blockOf(recent), previous: blocks };
    next.olderBytes = olderBytes + BLOCK_BYTES + next.blocks.value.byteLength;
  }
  return next;
}

export function withCheckpoint(recording: Recording, value: GradualHash): Recording {
  const { hashes, olderBytes } = recording;
  return { ...recording, hashes: { value, previous: hashes }, olderBytes: olderBytes + HASH_BYTES };
}

/** Call it in each tick, to spread the work of a large world's checkpoint over the next second. */
export function advanceCheckpoint({ hashes }: Recording): void {
  if (typeof hashes?.value === 'object') hashes.value.step();
}

/** Of several retunings between two ticks, only the last is kept. */
export function withRetuning(recording: Recording, tuning: object): Recording {
  const { end: tick, retunings, olderBytes } = recording;
  const previous = retunings?.value.tick === tick ? retunings.previous : retunings;
  return {
    ...recording,
    retunings: { value: { tick, tuning }, previous },
    olderBytes: olderBytes + RETUNING_BYTES,
  };
}

/** About how many bytes a recording takes beyond an earlier or later one of the same run. */
export function recordingBytes(recording: Recording | undefined, other?: Recording): number {
  if (!recording) return 0;
  const isSameBlock = recording.blocks === other?.blocks;
  const sharedChanges = isSameBlock ? (other?.recentCount ?? 0) : 0;
  return (
    Math.max(0, recording.olderBytes - (other?.olderBytes ?? 0)) +
    Math.max(0, recording.recentCount - sharedChanges) * CHANGE_BYTES
  );
}

export function flatten(recording: Recording): FlatRecording {
  const { start, end, recent, hashes, retunings } = recording;
  const blocks = [...oldestFirst(recording.blocks), blockOf(recent)];
  const changes = new Float64Array(blocks.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const block of blocks) {
    changes.set(block, at);
    at += block.length;
  }
  return {
    start,
    end,
    changes,
    hashes: oldestFirst(hashes).map((hash) => (typeof hash === 'string' ? hash : hash.finish())),
    retunings: oldestFirst(retunings),
  };
}

export function unflatten({ start, end, changes, hashes, retunings }: FlatRecording): Recording {
  return {
    ...startRecording(start),
    end,
    blocks: { value: changes, previous: undefined },
    hashes: linked(hashes),
    retunings: linked(retunings),
    olderBytes: changes.byteLength + hashes.length * HASH_BYTES + retunings.length * RETUNING_BYTES,
  };
}

/** How many checkpoints lie after the tick `from`, up to the tick `to`. */
export function countCheckpoints(from: number, to: number): number {
  return Math.floor(to / TICKS_PER_SECOND) - Math.floor(from / TICKS_PER_SECOND);
}

/** The part of a recording that follows a loaded save. `width` is the length of a packed input. */
export function startingAt(state: RunState, recording: Recording, width: number): Recording {
  const { start, end, changes, hashes, retunings } = flatten(recording);
  const { tick } = state.world;
  // A recording notes a change on the first tick after a load, so no earlier one is still in force.
  let first = 0;
  while (first < changes.length && changes[first] < tick) first += 1 + width;
  return unflatten({
    start: { tick, tuning: state.tuning, state },
    end,
    changes: changes.slice(first),
    hashes: hashes.slice(countCheckpoints(start.tick, tick)),
    retunings: retunings.filter((retuning) => retuning.tick >= tick),
  });
}
