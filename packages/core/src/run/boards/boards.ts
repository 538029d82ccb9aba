/** A game's leaderboards. Each level, number of players and version of the rules has its own. */
export interface Boards {
  /** Adds a board for each day, for the runs on that day's `dailySeed`. */
  readonly daily?: boolean;
  /** Counts a run's score only when the run is won, on the boards and on the player's device. */
  readonly needsWin?: boolean;
}
