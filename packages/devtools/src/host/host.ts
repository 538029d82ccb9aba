import type { Sim } from '@playhead/core';
import type { Renderer } from '@playhead/render';

/** The recorded stretch of a run. */
interface InspectedTape {
  /** The first and last ticks that can be reached. */
  readonly start: number;
  readonly end: number;
  /** For each edit so far, the tick after which things may have changed. */
  readonly edits: readonly number[];
}

/** A sim that moves along a tape. */
export interface InspectedPlayhead {
  readonly sim: Sim;
  /** The first tick at which a replay left its recorded course. */
  readonly divergedAt: number | undefined;
  /** Runs the tape's next tick. */
  step(): void;
  /** Goes to a tick, and says whether it got there before `isOutOfTime`. */
  seek(tick: number, isOutOfTime?: () => boolean): boolean;
  /** Goes to the last keyframe at or before a tick. */
  rewind(tick: number): void;
  /** Another playhead on the same tape, for looking through it unseen. */
  fork(): InspectedPlayhead;
}

/** The run on screen, and its controls. */
export interface InspectedRun {
  readonly sim: Sim;
  readonly tape: InspectedTape;
  readonly playhead: InspectedPlayhead;
  /** Whether it goes on, with new input, where the tape ends. */
  readonly isLive: boolean;
  /** Whether that input is a bot's. */
  readonly isDemo: boolean;
  /** Set when the next tick has been seen to throw. */
  readonly crash: { readonly error: unknown } | undefined;
  /** Where an unfinished seek is going. */
  readonly target: number | undefined;
  isPaused: boolean;
  speed: number;
  /** Ticks to repeat. */
  loop: { readonly from: number; readonly to: number } | undefined;
  step(): void;
  seek(tick: number): void;
  retune(changes: object): void;
}

/** What the inspector needs of the page that shows the game. The shell provides it. */
export interface InspectorHost {
  /** A grid whose one cell holds the game. The inspector docks round that cell. */
  readonly frame: HTMLElement;
  /** The canvas's parent. */
  readonly field: HTMLElement;
  readonly renderer: Renderer;
  /** Read afresh each frame. */
  readonly run: InspectedRun;
  /** Drops the rest of the tape and lets the player play. */
  takeOver(): void;
  focusGame(): void;
  close(): void;
}
