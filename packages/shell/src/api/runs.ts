import type { Input, Replay, Sim, Status } from '@playhead/core';
import type { LocalText } from '@playhead/input';
import type { MatchListener } from '@playhead/net';

/** One line of the breakdown of a score. */
export interface ScoreLine {
  readonly label: LocalText;
  readonly points: number;
  /** How many times it happened. */
  readonly count?: number;
}

/** What the Game Over or victory screen says. */
export interface Ending {
  readonly title?: LocalText;
  readonly lines?: readonly LocalText[];
  /** Where the score came from. By default it is worked out with the option `scoreLabel`. */
  readonly breakdown?: readonly ScoreLine[];
  /** Who won, among rivals. The title names them, and more than one is a draw. */
  readonly winners?: readonly number[];
}

/** One of the ten best scores that this browser keeps. */
export interface HighScore {
  readonly score: number;
  /** Absent in a game that keeps one table. */
  readonly level?: number;
  /** When it was set, in milliseconds since 1970. */
  readonly at: number;
}

/** How a run ended. */
export interface Outcome<S extends Status = Status> {
  /** The `id` in the run's saves. */
  readonly runId: string;
  readonly status: S;
  /** The text of its replay file, unless the run is past that format's limits. */
  readonly replay: string | undefined;
  /**
   * False if it was rewound, retuned, taken over, imported or played online, or if `setsRecord` said
   * no. A run of several players at one screen can be fair, but gets no place in the top ten.
   */
  readonly isFair: boolean;
  readonly isNewBest: boolean;
  /** Its place in the top ten, from 1, if it has one. */
  readonly rank: number | undefined;
  readonly stars: number | undefined;
  /** Each player's score at the end, where several played. */
  readonly scores?: readonly number[];
  readonly ending: Ending;
}

/** A run in progress, as plain data that can be stored. */
export interface SavedRun {
  /** From `sim.save()`. */
  readonly bytes: Uint8Array;
  /** The same in every save of one run, so that the run has one place among the high scores. */
  readonly id: string;
  readonly tick: number;
  /** Whether it may still set a record. */
  readonly isFair: boolean;
  /** Where its score has come from so far. */
  readonly breakdown: readonly ScoreLine[];
}

/**
 * A run that something other than the shell steps, such as an online match. It goes on behind the
 * pause menu, sets no record, and can't be saved or inspected. No `beforeRun` hook can hold it up.
 */
export interface RunSource {
  readonly sim: Sim;
  /** How far the present lies past the sim's last tick, from 0 to 1. */
  readonly alpha: number;
  /** What is left of a count-in. */
  readonly secondsToStart: number;
  /** Whether the run is over for certain. Until then, the sim's own ending isn't shown. */
  readonly hasEnded: boolean;
  /** Called on each frame while the run is on screen. */
  advance(input: () => Input, listener: MatchListener): void;
  replay(): string;
}

/** Which run to start. */
export interface RunOptions {
  readonly level?: number;
  /** By default the address's `?seed`, or else a random one. */
  readonly seed?: number;
  readonly options?: Readonly<Record<string, number>>;
  /** Start data. By default, the `data` that was given to `mount`. */
  readonly data?: unknown;
  /** How many play. By default, the fewest that the game takes. */
  readonly players?: number;
  /** Goes on from a save, which has its own seed, options, data and players. */
  readonly saved?: SavedRun;
  /** @internal Shows this run, in place of making one. */
  readonly source?: RunSource;
  /** Counts to three before the run moves. */
  readonly countIn?: boolean;
}

/** The replay on screen, and its controls. */
export interface Playback {
  readonly replay: Replay;
  /** Whose run it is, if `watch` was told. It is only ever shown as text. */
  readonly name: string | undefined;
  /** Whether the inspector has retuned it, so that it is no longer the recorded run. */
  readonly isChanged: boolean;
  /** The first and last ticks that can be reached. */
  readonly start: number;
  readonly end: number;
  /** Where an unfinished seek is going. */
  readonly target: number | undefined;
  /** The first tick at which the run was seen to leave its recorded course. */
  readonly divergedAt: number | undefined;
  isPaused: boolean;
  speed: number;
  seek(tick: number): void;
  /** Lets the player go on from here, for no record. It gives false where the run is over. */
  takeOver(): boolean;
  /** Goes back to whatever was on screen before. */
  close(): void;
}

/** What stopped a game. */
export interface Crash {
  readonly error: unknown;
  /** A replay whose last tick throws again. */
  readonly replay: string | undefined;
}
