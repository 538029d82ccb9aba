import type { Finding, FuzzCounts, FuzzTrace } from '@playhead/testing';

/** The variable that holds a child's {@link Job}, and so tells it that it is one. */
export const JOB_VARIABLE = 'PLAYHEAD_FUZZ_JOB';
/** The child writes each message to this descriptor at once, so that none is lost if it dies. */
export const CHANNEL = 3;

/** What a child process is to play. */
export interface Job {
  readonly game: string;
  readonly seeds: number;
  readonly level?: number;
  readonly players?: number;
  readonly ticks?: number;
  readonly extremeTuning?: boolean;
  readonly saves: boolean;
  /** In seconds. */
  readonly timeout: number;
  /** Plays from this seed on, in steps of `seedStep`. Other processes play those between. */
  readonly firstSeed?: number;
  readonly seedStep?: number;
  /** Plays only this seed, and tells of each system as it starts. */
  readonly tracedSeed?: number;
  /** Stops the traced seed before this tick, and sends its replay. */
  readonly replayTick?: number;
}

/** A finding as JSON, with the lines of its error's stack that are worth showing. */
export interface Bug extends Omit<Finding<string>, 'error' | 'tick'> {
  readonly stack: readonly string[];
}

/** One line of JSON from the child. */
export type Message =
  | { readonly type: 'loaded'; readonly gameId: string }
  | { readonly type: 'shrinking'; readonly seed: number; readonly signature: string }
  | { readonly type: 'played'; readonly counts: FuzzCounts }
  | { readonly type: 'found'; readonly bug: Bug }
  | { readonly type: 'traced'; readonly trace: Omit<FuzzTrace, 'replay'> }
  | { readonly type: 'replay'; readonly replay: string };
