import type { System } from '@playhead/core';
import type { Graphs } from '../graphs/graphs';
import type { InspectorHost } from '../host/host';
import type { Field } from '../state/field';
import type { Arrangement } from './arrangement';

/** One tab of the side panel. */
export interface Panel {
  readonly element: HTMLElement;
  /** Runs a few times a second while the tab is shown, and after each step or seek. */
  update(): void;
  /** Runs on every frame, for work that is too long for one. */
  advance?(isOutOfTime: () => boolean): void;
}

/** What the inspector lends its panels. */
export interface Tools {
  readonly host: InspectorHost;
  readonly arrangement: Arrangement;
  readonly graphs: Graphs;
  /** Asks what last changed a field, up to the tick on screen or to `latest`. */
  ask(field: Field, latest?: number): void;
  /** Pauses on a tick. */
  goTo(tick: number): void;
  /** A system's name, which opens its source where the host can do that. */
  nameOf(system: System): HTMLElement;
}
