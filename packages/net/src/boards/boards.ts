/** A run on a board. */
export interface BoardEntry {
  readonly id: string;
  /** Text that a stranger wrote. Never put it in a page as HTML. */
  readonly name: string;
  readonly score: number;
  /** From 1. Equal scores share a rank, and the first to be posted is listed first. */
  readonly rank: number;
}

/** Which of a game's boards to read. */
export interface BoardQuery {
  /** A day as `YYYY-MM-DD`, for that day's board. Without it, the board of all time. */
  readonly date?: string;
  /** The run's options, such as `{ level: 3 }`. Each that is left out has its initial value. */
  readonly options?: Readonly<Record<string, number>>;
  /** By default, the fewest that the game allows. */
  readonly players?: number;
  /** By default, the game's current rules. */
  readonly rules?: number;
  /** How many entries to give: 10 by default, and 100 at most. */
  readonly limit?: number;
}

/** What a run earned. */
export interface PostedRun {
  readonly id: string;
  readonly score: number;
  /** On the board of all time. */
  readonly rank: number;
  /** Its place on a day's board, if it was played on the seed of today or yesterday. */
  readonly daily?: { readonly date: string; readonly rank: number };
}

/** Where an entry stands on a board. */
export interface Standing {
  readonly rank: number;
  /** How many entries the board has. */
  readonly total: number;
  /** The entry itself, with up to three on each side of it, best first. */
  readonly entries: readonly BoardEntry[];
}

/** Where a game's boards are, and who is asking. */
export interface BoardClientOptions {
  /** The address that `playhead serve` printed. */
  readonly server: string;
  /**
   * A secret that the device keeps: 16 to 128 random letters, digits, `-` or `_`. An entry can be
   * removed only with the token that it was posted with.
   */
  readonly token?: string;
}

/** A game's boards on a server. Each method rejects with a `BoardError`. */
export interface BoardClient {
  /** Posts the text of a finished run's replay. Posting it again is safe, and gives the same entry. */
  post(run: { readonly name: string; readonly replay: string }): Promise<PostedRun>;
  /** The best entries of a board, best first. */
  top(query?: BoardQuery): Promise<BoardEntry[]>;
  /** An entry's rank and neighbours on the board of all time, or on its day's. */
  standing(id: string, board?: 'best' | 'daily'): Promise<Standing>;
  /** The text of an entry's replay. */
  replay(id: string): Promise<string>;
  /** Removes an entry that was posted with this token. */
  remove(id: string): Promise<void>;
}
