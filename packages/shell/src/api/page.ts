import type { LocalText } from '@playhead/input';

/** The small pictures that the shell can put on a button. */
export type MenuIcon =
  | 'pause'
  | 'play'
  | 'close'
  | 'save'
  | 'open'
  | 'link'
  | 'sliders'
  | 'star'
  | 'tick'
  | 'help'
  | 'grid'
  | 'trophy';

/** A button in a menu. */
export interface MenuEntry {
  /** Names it for code, in any language. It is the button's `data-id`. */
  readonly id: string;
  readonly label: LocalText;
  /** A second, smaller line. */
  readonly detail?: LocalText;
  /** On the title, the pause and the ending, an entry with an icon is a lesser one, set apart. */
  readonly icon?: MenuIcon;
  onSelect(): void;
}

/** A row that changes a value: a switch for a boolean, a slider from 0 to 1, or one of `choices`. */
export interface MenuControl<V extends SettingValue = SettingValue> {
  readonly id: string;
  readonly label: LocalText;
  readonly value: V;
  /** For a string: the label of each value that it can take. */
  readonly choices?: Readonly<Record<string, LocalText>>;
  onChange(value: V): void;
}

/** What a setting can hold. */
export type SettingValue = boolean | number | string;

/** Anything that a menu can list. */
export type MenuItem = MenuEntry | MenuControl;

/** The built-in menus. */
export type MenuName = 'title' | 'pause' | 'ending' | 'options' | 'viewer';

/** Part of a page: a paragraph, a menu item or an element. `false` and `undefined` are left out. */
export type PagePart = LocalText | MenuItem | HTMLElement | false | undefined;

/** One screenful of interface. Keys, gamepad, pointer and touch work every button and input in it. */
export interface Page {
  /** Its `data-page`, for a theme's CSS. */
  readonly name: string;
  /** Its heading, and its name to a screen reader. */
  readonly title: LocalText;
  /** What is under the heading. It scrolls if it must. */
  readonly body?: readonly PagePart[];
  /** The buttons at the bottom: by default, Back. */
  readonly footer?: readonly MenuEntry[];
  /** Elements that stand in for the usual box with its heading, body and footer. */
  readonly layout?: readonly HTMLElement[];
  /** What a screen reader says after the title. */
  readonly description?: LocalText;
  /** The `data-id` of what has the focus at first: by default, the first control. */
  readonly focus?: string;
  /** It comes up in mid-action, so it waits until the player has stopped pressing buttons. */
  readonly isSudden?: boolean;
  /** What Esc and the gamepad's B do, in place of going back. */
  onBack?(): void;
  /** Hears each key's `code` first. True means that the key has been used. */
  onKey?(code: string): boolean;
  /** Runs on each frame while the page is in front. */
  update?(): void;
}
