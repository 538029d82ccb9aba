import type { DrawableMap } from '@playhead/core';
import type { LdtkLevel } from '../level/level';
import type { LdtkObject } from '../level/object';

/** Levels that lie together. Drawn, it shows each of them in its place. */
export interface LdtkWorld extends DrawableMap {
  /** `World`, unless the project has multi-worlds switched on. */
  readonly name: string;
  readonly layout: 'Free' | 'GridVania' | 'LinearHorizontal' | 'LinearVertical';
  readonly levels: readonly LdtkLevel[];
}

/** A project, with its separate level files read in. Drawn, it shows its first world. */
export interface LdtkProject extends DrawableMap {
  readonly worlds: readonly LdtkWorld[];
  /** Those of all worlds, in the order of the file. */
  readonly levels: readonly LdtkLevel[];
  /** The level with a name or an `id`. Throws if there is none, or if two worlds have that name. */
  level(name: string): LdtkLevel;
  /** The object that a reference field points to, in whichever level. */
  object(id: string): LdtkObject | undefined;
}
