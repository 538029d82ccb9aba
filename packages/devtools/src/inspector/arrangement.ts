import type { Field } from '../state/field';

/** How the programmer has set the inspector up. It outlasts closing and hot reloads. */
export interface Arrangement {
  /** The panes that have been resized, in pixels. */
  readonly sizes: Map<string, number>;
  /** The groups that have been folded or unfolded, and whether each is open. */
  readonly folds: Map<string, boolean>;
  /** The fields that are graphed on the timeline. */
  pins: readonly Pin[];
}

export interface Pin {
  readonly field: Field;
  /** It names the entity too, which may not be alive on the tick on screen. */
  readonly label: string;
}

export function createArrangement(): Arrangement {
  return { sizes: new Map(), folds: new Map(), pins: [] };
}
