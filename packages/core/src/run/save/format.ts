import type { Column } from '../../kernel/component/column';
import type { Entity } from '../../kernel/entity/entity';
import type { Actions } from '../../kernel/input/action';
import { Hasher } from '../../kernel/state/hasher';
import type { Status } from '../sim/game';

export const SAVE_FORMAT = 1;

/** The most bytes that a save may take, packed or unpacked. */
export const MAX_SAVE_BYTES = 64 * 1024 * 1024;

/** A file starts with this text and then four 32-bit numbers, big-endian, at these offsets. */
export const SIGNATURE = 'PLAYHEAD SAVE\r\n\0';
export const HEADER = { format: 16, packedBytes: 20, unpackedBytes: 24, checksum: 28, end: 32 };

export function checksumOf(packed: Uint8Array): number {
  const hasher = new Hasher();
  for (let i = 0; i < packed.length; i++) hasher.word(packed[i]);
  return Number.parseInt(hasher.digest().slice(8), 16);
}

/** A run's state at one tick, by name. A replay that starts in mid-run holds one too. */
export interface SavedState {
  tick: number;
  clock: { stoppedTicks: number; isStopped: boolean; willStop: boolean };
  input: Readonly<Record<string, readonly number[]>>;
  previousInput: Readonly<Record<string, readonly number[]>>;
  result: Status | undefined;
  ids: {
    stages: Uint8Array;
    generations: Uint32Array;
    prefabNames: readonly string[];
    free: readonly Entity[];
    gone: readonly Entity[];
    pools: ReadonlyMap<string, readonly Entity[]>;
  };
  components: SavedComponent[];
  resources: SavedResource[];
}

export interface SavedComponent {
  name: string;
  /** A bit for each id that has the component. */
  members: Int32Array;
  layout: string;
  hashed: readonly string[];
  columns: Readonly<Record<string, Column>>;
}

export interface SavedResource {
  name: string;
  value: object;
  /** For plain data, its first value, from which a later build tells which fields are new. */
  initial?: object;
  /** For a resource with code of its own, its part of the hash. */
  digest?: string;
}

/** What a save holds, before it is written with devalue and packed with deflate. */
export interface SaveFile {
  game: string;
  /** The game as the build that saved it had it. */
  build: { rules: number; tuning: object; actions: string };
  seed: number;
  players: number;
  engine: number;
  rules: number;
  options: Readonly<Record<string, number>>;
  /** The start data's JSON. */
  data: string | undefined;
  tuning: object;
  state: SavedState;
  /** The run's hash when it was saved. */
  hash: string;
  /** Absent where the run was not being recorded. */
  recording?: {
    tuning: object;
    /** Where it starts, if that isn't what setup makes. */
    state?: SavedState;
    /** For each change of input, the tick before it and then each player's values for every action. */
    changes: Float64Array;
    hashes: readonly string[];
    retunings: readonly { tick: number; tuning: object }[];
  };
}

/** The order and kinds of a game's actions, which a recording's packed inputs depend on. */
export function describeActions(actions: Actions): string {
  return JSON.stringify(Object.entries(actions).map(([name, { kind }]) => [name, kind]));
}
