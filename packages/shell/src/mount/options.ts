import type { SoundDesign } from '@playhead/audio';
import type { Actions, Bot, ReadonlyWorld, Status } from '@playhead/core';
import type { Bindings, Device } from '@playhead/input';
import type { Scene } from '@playhead/render';
import type { Theme } from '../theme/theme';

/** Reads something to show from the run. It must change nothing. */
type Reading<S extends Status, T> = (status: S, world: ReadonlyWorld) => T;

/** One entry of the HUD: a value, a row of icons, a meter, or several of them. */
export interface HudItem<S extends Status = Status> {
  readonly label: string;
  /** `left` by default. All but `bottom` are along the top. */
  readonly place?: 'left' | 'centre' | 'right' | 'bottom';
  readonly value?: Reading<S, number | string>;
  /** An image URL for each icon. */
  readonly icons?: Reading<S, readonly string[]>;
  /** How full a bar is, from 0 to 1. */
  readonly meter?: Reading<S, number>;
}

/** A large message in the middle of the game. */
export interface Banner {
  readonly title?: string;
  readonly text?: string;
}

/** A line of the Credits screen. */
export interface Credit {
  readonly name: string;
  readonly by: string;
  readonly licence: string;
}

/** Makes each value of the game's `level` option a run of its own, with its own best score. */
export interface Levels<S extends Status = Status> {
  /** Whether the title offers a level select. */
  readonly select?: boolean;
  readonly name?: (level: number) => string;
  /** The stars that a win earns, from 0 to 3. */
  readonly stars?: (status: S) => number;
}

/** What the Game Over or victory screen says. */
export interface Ending {
  readonly title?: string;
  readonly lines?: readonly string[];
}

/** Everything about a game that is not its rules. */
export interface MountOptions<A extends Actions = Actions, S extends Status = Status> {
  /** The element to fill, which needs a size of its own. By default the game fills the page. */
  readonly parent?: HTMLElement;
  readonly title: string;
  readonly tagline?: string;
  /** The URL of an image to show in place of the title. */
  readonly logo?: string;
  readonly theme?: Theme;
  readonly scene: Scene;
  /** A game with no actions needs none. */
  readonly bindings?: Bindings<A>;
  readonly sound?: SoundDesign;
  /** By default, the score. */
  readonly hud?: readonly HudItem<S>[];
  readonly banner?: Reading<S, Banner | undefined>;
  /** One line at the bottom. By default the controls show for the first seconds of a run. */
  readonly hint?: (status: S, world: ReadonlyWorld, device: Device) => string | undefined;
  /** The rules, a sentence or two each. */
  readonly howToPlay?: readonly string[];
  /** Fonts, art and sounds. The framework's own libraries are added. */
  readonly credits?: readonly Credit[];
  /** Makes the player for the run behind the title. */
  readonly createBot?: () => Bot<A, S>;
  readonly levels?: Levels<S>;
  readonly ending?: Reading<S, Ending>;
  /** Whether a finished run may set a record: false after a cheat. */
  readonly setsRecord?: Reading<S, boolean>;
  /** With `offline`, the single-file build skips the title. */
  readonly straightToPlay?: 'offline';
}
