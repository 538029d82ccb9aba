/** One pull of the sling. */
export interface Shot {
  /** Above the level. */
  readonly degrees: number;
  /** The share of a full pull. */
  readonly power: number;
  /** Seconds of flight after which to split it. */
  readonly splitAfter?: number;
  /** Where in the barriers' cycle to let go, in ticks. */
  readonly beat?: number;
}

/** A solution to each level. */
export const SOLUTIONS: readonly (readonly Shot[])[] = [[], [], [], [], [], [], [], [], [], []];
