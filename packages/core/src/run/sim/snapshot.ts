import { countBytes } from '../../kernel/state/size';
import { type Recording, recordingBytes } from '../replay/recording';
import type { RunState } from './run-state';

/** A run's whole state at one tick. It lives in memory only, and can be restored any number of times. */
export interface Snapshot {
  readonly tick: number;
  /** About how many bytes it holds: entities, resources, shared data and the recording. */
  readonly bytes: number;
  /**
   * About how many of those bytes it doesn't share with another snapshot of the same run.
   * @internal
   */
  bytesBeyond(other: Snapshot): number;
}

/** The one implementation of {@link Snapshot}. Its size is worked out only when someone asks. */
export class RunSnapshot implements Snapshot {
  #bytes: number | undefined;

  constructor(
    readonly state: RunState,
    /** How the run that it fits was started. One that is read from a file was checked already. */
    readonly identity?: string,
    readonly recording?: Recording,
  ) {}

  get tick(): number {
    return this.state.world.tick;
  }

  get bytes(): number {
    this.#bytes ??= countBytes(statesOf(this), new Set()) + recordingBytes(this.recording);
    return this.#bytes;
  }

  bytesBeyond(snapshot: Snapshot): number {
    const other = asRunSnapshot(snapshot);
    const seen = new Set();
    countBytes(statesOf(other), seen);
    return countBytes(statesOf(this), seen) + recordingBytes(this.recording, other.recording);
  }
}

function statesOf({ state, recording }: RunSnapshot): unknown[] {
  return [state, recording?.start];
}

/** Goes by shape, since a snapshot from before a hot reload may be of another copy of the class. */
export function asRunSnapshot(snapshot: Snapshot): RunSnapshot {
  if ((snapshot as RunSnapshot | undefined)?.state?.world) return snapshot as RunSnapshot;
  throw new Error('That is not a snapshot: make one with sim.snapshot()');
}
