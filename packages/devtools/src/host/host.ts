import type { Sim, System } from '@playhead/core';
import type { Renderer } from '@playhead/render';
import type { Timeline } from '@playhead/timeline';

/** How far a run's timeline reaches, and where it has been changed. */
type InspectedTape = Pick<Timeline, 'start' | 'end' | 'edits'> &
  Partial<Pick<Timeline, 'inputsAt'>>;

/** What the inspector needs of a timeline to look through it unseen. */
export interface InspectedPlayhead
  extends Pick<Timeline, 'sim' | 'divergedAt' | 'step' | 'seek' | 'rewind'> {
  fork(): InspectedPlayhead;
}

/** The run on screen, and its controls. */
export interface InspectedRun {
  readonly sim: Sim;
  /** One `Timeline` serves as both of these. */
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
  /** @internal The text of the replay that it began as, if that has a trace. */
  readonly tracedReplay?: string;
  isPaused: boolean;
  speed: number;
  /** Ticks to repeat. */
  loop: { readonly from: number; readonly to: number } | undefined;
  step(): void;
  seek(tick: number): void;
  retune(changes: object): void;
}

/** The original run, whose number is 0, or one that was made from it at the tick `from`. */
export interface InspectedBranch {
  readonly number: number;
  readonly run: InspectedRun;
  readonly from: number;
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
  /**
   * The original run, and then the branches that were made from it. One of them is `run`.
   * @internal
   */
  readonly branches?: readonly InspectedBranch[];
  /** @internal Makes `run` a branch, if it is the original. */
  branch?(): void;
  /** @internal Makes one of `branches` the `run`. */
  showBranch?(index: number): void;
  /** @internal Retunes a branch, and the runs that follow. Without it, `run` itself is retuned. */
  retune?(changes: object): void;
  /** @internal Starts a new run like this one. */
  restart?(): void;
  /**
   * Opens the file that defines a system in the editor, and gives its name and line, if it is found.
   * @internal
   */
  openSource?(system: System): Promise<string | undefined>;
  /** Lets the player play on from the tick on screen, in place of the rest of the tape. */
  takeOver(): void;
  focusGame(): void;
  close(): void;
}
