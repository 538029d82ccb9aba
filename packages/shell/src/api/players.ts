import type { ReadonlyWorld, Status } from '@playhead/core';
import type { Controls, LocalText } from '@playhead/input';

/** Each action, and the controls that work it. */
export type ControlsHelp = ReturnType<Controls['describe']>;

/** What is known of one player of a run. */
export interface PlayerInfo {
  /** By default "Player 1", and so on. It is only ever shown as text. */
  readonly name?: string;
  /** Whether they play at this screen, as they do by default. */
  readonly isLocal?: boolean;
  /** @internal For the hint and How to Play, where they don't play with the shell's `controls`. */
  readonly describeControls?: () => ControlsHelp;
}

/** Reads something to show about one player. It must change nothing. */
export type PlayerReading<S extends Status, T> = (
  player: number,
  status: S,
  world: ReadonlyWorld,
) => T;

/** How a run of several players is shown. Each has a card in the HUD and a line in the ending. */
export interface Multiplayer<S extends Status = Status> {
  /** By default, `scoreOf(world, player)`. */
  readonly score?: PlayerReading<S, number>;
  /** An image URL for each icon on the card, such as one for each life. */
  readonly icons?: PlayerReading<S, readonly string[]>;
  /** Drawn after `icons`, and not counted by a screen reader. */
  readonly emptyIcons?: PlayerReading<S, readonly string[]>;
  /** How full a bar on the card is, from 0 to 1. */
  readonly meter?: PlayerReading<S, number>;
  /** Dims the card of a player who can't play just now. */
  readonly isOut?: PlayerReading<S, boolean>;
  /** What changes with several players, a sentence or two each. How to Play shows it. */
  readonly howToPlay?: readonly LocalText[];
}
