import type { Sim } from '@playhead/core';
import type { Renderer } from '@playhead/render';
import type { Timeline } from '@playhead/timeline';

/** How far a run's timeline reaches, and where it has been changed. */
type InspectedTape = Pick<Timeline, 'start' | 'end' | 'edits'>;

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
