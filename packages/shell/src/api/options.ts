import type { Actions, Input, ReadonlySim, ReadonlyWorld, Status, TickInput } from '@playhead/core';
import type { MenuItem, MenuName, Page } from './page';
import type { Presentation } from './presentation';
import type { Outcome, SavedRun } from './runs';
import type { Shell } from './shell';

/** Gives a menu's items as they should be: with some added, left out or moved. */
export type MenuEdit<A extends Actions = Actions, S extends Status = Status> = (
  items: readonly MenuItem[],
  shell: Shell<A, S>,
) => readonly (MenuItem | false | undefined)[];

/** The run that is about to start. */
export interface NextRun {
  /** Whether it is the first since the page was opened. */
  readonly isFirst: boolean;
  /** The save that it goes on from, if any. */
  readonly saved: SavedRun | undefined;
}

/** Where a game's own code joins the shell's. The run behind the title sets off none of them. */
export interface Hooks<A extends Actions = Actions, S extends Status = Status> {
  readonly menus?: { readonly [Name in MenuName]?: MenuEdit<A, S> };
  /** Loading is over, and the first screen is about to show. */
  onReady?(shell: Shell<A, S>): void;
  /** A run is about to start. It waits for a promise, and `false` calls it off. */
  beforeRun?(next: NextRun, shell: Shell<A, S>): unknown;
  /** Play has started, or gone on after a pause. */
  onPlay?(shell: Shell<A, S>): void;
  /** Play has stopped: it was paused, left, won or lost. Each `onPlay` has one. */
  onStop?(shell: Shell<A, S>): void;
  /** The player's run has been won or lost. */
  onEnd?(outcome: Outcome<S>, shell: Shell<A, S>): void;
  /** A tick of the player's run has passed. */
  onTick?(shell: Shell<A, S>): void;
  /** A frame is about to be drawn, on any screen. */
  onFrame?(shell: Shell<A, S>): void;
  /** Decides each tick's input in play, given what the devices say. A list has one for each player. */
  input?(devices: Input<A>, sim: ReadonlySim<S>): TickInput<A>;
  /** Gives a page to show over the run, on each frame. It is drawn again when it is another object. */
  panel?(world: ReadonlyWorld, shell: Shell<A, S>): Page | undefined;
}

/** A feature that plugs into the shell, such as saving or a panel. Loading waits for its promise. */
export type Extension<A extends Actions = Actions, S extends Status = Status> = (
  shell: Shell<A, S>,
) => Hooks<A, S> | Promise<Hooks<A, S>>;

/** Everything about a game that is not its rules. */
export interface MountOptions<A extends Actions = Actions, S extends Status = Status>
  extends Presentation<A, S>,
    Hooks<A, S> {
  /** Their hooks run in this order, before the game's own. One whose condition failed is left out. */
  readonly extensions?: readonly (Extension<A, S> | Extension | false | '' | undefined)[];
  /** Pages that stand in for built-in screens. */
  readonly screens?: {
    readonly [Name in 'title' | 'paused' | 'over']?: (shell: Shell<A, S>) => Page;
  };
}
