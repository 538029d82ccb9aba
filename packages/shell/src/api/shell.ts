import type { InterfaceSound } from '@playhead/audio';
import type {
  Actions,
  Game,
  Input,
  ReadonlySim,
  ReadonlyWorld,
  RunStart,
  Status,
} from '@playhead/core';
import type { Controls, KeyOverrides, LocalText } from '@playhead/input';
import type { ShellWords } from '../languages/english';
import type { Screen } from '../machine/machine';
import type { MenuItem, MenuName, Page, SettingValue } from './page';
import type { PlayerInfo } from './players';
import type { Presentation } from './presentation';
import type { Crash, HighScore, Outcome, Playback, RunOptions, SavedRun } from './runs';
import type { Store, StoreOptions } from './store';

/** The player's settings. */
export interface Settings {
  readonly muted: boolean;
  readonly musicVolume: number;
  readonly effectsVolume: number;
  /** The system's setting, until the player chooses. */
  readonly reducedMotion: boolean;
  /** The code of the language in use. */
  readonly language: string;
  /** Key codes by slot, where they differ from the game's. */
  readonly keys: KeyOverrides;
  /** The values of the game's own settings, by id. */
  readonly own: Readonly<Record<string, SettingValue>>;
}

/** What the page round a game can do to it, at any time. */
export interface GameControl<A extends Actions = Actions> {
  /** Brings up the pause menu, if somebody is playing. */
  pause(): void;
  /** Leaves the pause menu, if it is up. */
  resume(): void;
  /** Silences the game, or lets it sound again. The player's own setting stays as it is. */
  mute(isMuted: boolean): void;
  /** Lays actions over the devices' for the next tick of play. They are recorded like any input. */
  send(input: Input<A>): void;
}

/** A loaded game, as its screens, hooks and extensions see it. The built-in screens get no more. */
export interface Shell<A extends Actions = Actions, S extends Status = Status>
  extends GameControl<A> {
  readonly game: Game<A, S>;
  readonly options: Presentation<A, S>;
  readonly controls: Controls<A>;
  /** The outermost element of the game. */
  readonly element: HTMLElement;
  /** Aborts when the game is unmounted. */
  readonly signal: AbortSignal;
  readonly screen: Screen;
  /** The run on screen. Behind the title, that is the bot's. */
  readonly sim: ReadonlySim<S>;
  /** What that run was started with: its seed, options and so on. */
  readonly start: RunStart;
  /** That run's `level` option, if the game has one. */
  readonly level: number | undefined;
  /** How the player's run ended, once it has. */
  readonly outcome: Outcome<S> | undefined;
  /** Set while a replay is on screen. */
  readonly playback: Playback | undefined;
  /** Set on the error screen. */
  readonly crash: Crash | undefined;
  readonly words: ShellWords;
  readonly settings: Settings;
  /**
   * Each player's name, and who is at this screen, for the HUD, the ending and the scene. Set it
   * to a new list for a match, and back to `[]` afterwards: then all are local, and have numbers.
   */
  roster: readonly PlayerInfo[];
  /** @internal A second world for the scene to draw faintly. The extension `ghosts` sets it. */
  ghost: ReadonlyWorld | undefined;

  /** Starts a run, once every `beforeRun` hook agrees. With no options, it is what Play starts. */
  play(options?: RunOptions): void;
  /** Starts the run on screen afresh. */
  restart(): void;
  showTitle(): void;
  /** Goes to the gallery, or to the goodbye screen where the page names none. */
  quit(): void;
  /**
   * Shows the text of a replay file, and whose run it is if that is known. One that can't be read
   * gets a note, and changes nothing.
   */
  watch(replay: string, name?: string): void;
  /** The player's run as it stands, if one is on screen and can go on. */
  saveRun(): SavedRun | undefined;
  /** The ten best scores on a level, or on any, best first. */
  highScores(level?: number): readonly HighScore[];
  /** The levels that have been won, by number. */
  progress(): Readonly<Record<string, { readonly stars: number }>>;
  /** Opens a small value of the game's own, which the browser keeps between visits. */
  store<T>(options: StoreOptions<T>): Store<T>;
  /** Applies and stores settings. `own` need hold only the values that change. */
  changeSettings(changes: Partial<Settings>): void;

  /** Opens a page over the present one, pausing play. `page` is called each time it is drawn. */
  open(page: () => Page): void;
  /** Closes the page in front. */
  back(): void;
  /** Draws the page in front again, and keeps the focus where it is. */
  refresh(): void;
  /** A menu's items, after the game and its extensions have changed them. */
  menu(name: MenuName, items: readonly MenuItem[]): readonly MenuItem[];
  /** Shows a short message, or an error's, that stops nothing. */
  note(message: LocalText | Error): void;
  playSound(name: InterfaceSound): void;
  /** Adds CSS rules, which apply inside this game only. The same text is added only once. */
  addStyles(css: string): void;
}
