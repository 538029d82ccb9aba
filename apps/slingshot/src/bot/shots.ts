/** One pull of the sling. */
export interface Shot {
  /** Above the level. */
  readonly degrees: number;
  /** The share of a full pull. */
  readonly power: number;
  /** Seconds of flight after which to split it. */
  readonly splitAfter?: number;
}

/** A solution to each level. */
export const SOLUTIONS: readonly (readonly Shot[])[] = [
  [{ degrees: 10, power: 1 }],
  [
    { degrees: 60, power: 0.86 },
    { degrees: 68, power: 0.86 },
  ],
  [
    { degrees: 18, power: 1, splitAfter: 0.2 },
    { degrees: 33, power: 1, splitAfter: 0.2 },
  ],
  [
    { degrees: 36, power: 0.85 },
    { degrees: 36, power: 1 },
  ],
  [
    { degrees: 28, power: 1 },
    { degrees: 22, power: 1 },
  ],
  [
    { degrees: 34, power: 1 },
    { degrees: 38, power: 1 },
    { degrees: 18, power: 1 },
  ],
  [
    { degrees: 57, power: 0.86 },
    { degrees: 16, power: 1 },
  ],
  [
    { degrees: 30, power: 1 },
    { degrees: 9, power: 0.93 },
  ],
  [{ degrees: 50, power: 0.9 }],
  [{ degrees: 48, power: 1 }],
];
