import type { SoundDesign } from '@playhead/audio';
import type { Actions, Bot, ReadonlyWorld, Status } from '@playhead/core';
import type { Bindings, Device, LocalText } from '@playhead/input';
import type { Scene } from '@playhead/render';
import type { ShellLanguage } from '../languages/language';
import type { Theme } from '../theme/theme';
import type { SettingValue } from './page';
import type { Multiplayer } from './players';
import type { Ending } from './runs';

/** Reads something to show from the run. It must change nothing. */
export type Reading<S extends Status, T> = (status: S, world: ReadonlyWorld) => T;

/** One entry of the HUD: a value, a row of icons, a meter, or several of them. */
export interface HudItem<S extends Status = Status> {
  readonly label: LocalText;
  /** `left` by default. All but `bottom` are along the top. */
  readonly place?: 'left' | 'centre' | 'right' | 'bottom';
  /** Shows it only to a lone player, or only where several play. */
  readonly when?: 'alone' | 'together';
  readonly value?: Reading<S, number | LocalText>;
  /** An image URL for each icon. */
  readonly icons?: Reading<S, readonly string[]>;
  /** Drawn after `icons`, and not counted by a screen reader: the slots of lost lives, for one. */
  readonly emptyIcons?: Reading<S, readonly string[]>;
  /** How full a bar is, from 0 to 1. */
  readonly meter?: Reading<S, number>;
}

/** A large message in the middle of the game. */
export interface Banner {
  readonly title?: LocalText;
  readonly text?: LocalText;
}

/** A line of the Credits screen. */
export interface Credit {
  readonly name: LocalText;
  readonly by: LocalText;
  readonly licence: string;
}

/** Makes each value of the game's `level` option a run of its own, with its own best score. */
export interface Levels<S extends Status = Status> {
  /** Whether the title, the pause and the ending offer a level select. */
  readonly select?: boolean;
  readonly name?: (level: number) => LocalText;
  /** The stars that a win earns, from 0 to 3. */
  readonly stars?: (status: S) => number;
}

/** A setting of the game's own. It gets a row in Options, and is stored with the others. */
export interface Setting<V extends SettingValue = SettingValue> {
  readonly id: string;
  readonly label: LocalText;
  /** A boolean makes a switch, and a number a slider from 0 to 1. A string needs `choices`. */
  readonly initial: V;
  /** The label of each value that a string can take. */
  readonly choices?: Readonly<Record<string, LocalText>>;
  /** Runs when the game has loaded, and after each change. */
  onChange?(value: V): void;
}

/** The options of `mount` that describe a game: how it looks, sounds, reads and is scored. */
export interface Presentation<A extends Actions = Actions, S extends Status = Status> {
  /** The element to fill, which needs a size of its own. By default the game fills the page. */
  readonly parent?: HTMLElement;
  readonly title: LocalText;
  readonly tagline?: LocalText;
  /** The URL of an image to show in place of the title. */
  readonly logo?: string;
  readonly theme?: Theme;
  /**
   * With a function that imports the scene, the title shows first, and the picture's code and art
   * load behind it.
   */
  readonly scene: Scene | (() => Promise<Scene>);
  /** A game with no actions needs none. */
  readonly bindings?: Bindings<A>;
  /** Like `scene`, it may be a function that imports it. */
  readonly sound?: SoundDesign | (() => Promise<SoundDesign>);
  /** By default, the score. */
  readonly hud?: readonly HudItem<S>[];
  readonly banner?: Reading<S, Banner | undefined>;
  /** One line at the bottom. By default the controls show for the first seconds of a run. */
  readonly hint?: (status: S, world: ReadonlyWorld, device: Device) => LocalText | undefined;
  /** The rules, a sentence or two each. */
  readonly howToPlay?: readonly LocalText[];
  readonly multiplayer?: Multiplayer<S>;
  /** Fonts, art and sounds. The framework's own libraries are added. */
  readonly credits?: readonly Credit[];
  /** Makes the player for the run behind the title. */
  readonly createBot?: () => Bot<A, S>;
  readonly levels?: Levels<S>;
  readonly ending?: Reading<S, Ending>;
  /** Like the game's own `setsRecord`, and asked as well. A server's boards know nothing of this one. */
  readonly setsRecord?: Reading<S, boolean>;
  /** With `offline`, the single-file build skips the title. */
  readonly straightToPlay?: 'offline';
  /**
   * Names what earned some points, on the tick that they are won or lost. The ending adds up the
   * score by these names.
   */
  readonly scoreLabel?: (points: number, world: ReadonlyWorld) => LocalText | undefined;
  /** True while the result is certain and only a celebration is left, so that leaving keeps it. */
  readonly isDecided?: Reading<S, boolean>;
  /** Counts to three after each pause. */
  readonly countIn?: boolean;
  /** The languages on offer beside English. */
  readonly languages?: readonly ShellLanguage[];
  readonly settings?: readonly Setting[];
  /** Start data for every run, which the game's `data` schema checks. */
  readonly data?: unknown;
  /** The address that a shared link starts with. By default it is the page's own. */
  readonly shareUrl?: string;
}
