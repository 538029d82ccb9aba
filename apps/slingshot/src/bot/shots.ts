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
    { degrees: 41, power: 1 },
    { degrees: 48, power: 0.86 },
    { degrees: 73, power: 0.93 },
  ],
  [
    { degrees: 57, power: 0.86 },
    { degrees: 16, power: 1 },
  ],
  [
    { degrees: 30, power: 1 },
    { degrees: 9, power: 0.93 },
  ],
  [{ degrees: 48, power: 1 }],
  [{ degrees: 48, power: 1 }],
  [{ degrees: 39, power: 1 }],
  [
    { degrees: 73, power: 0.93 },
    { degrees: 40, power: 0.93 },
  ],
  [{ degrees: 31, power: 1 }],
  [{ degrees: 40, power: 0.93 }],
  [{ degrees: 53, power: 1 }],
  [
    { degrees: 48, power: 0.93 },
    { degrees: 11, power: 1 },
  ],
  [
    { degrees: 43, power: 1, splitAfter: 0.35 },
    { degrees: 28, power: 0.86, splitAfter: 0.5 },
  ],
  [{ degrees: 8, power: 0.93 }],
  [{ degrees: 58, power: 0.86 }],
  [{ degrees: 19, power: 1 }],
  [
    { degrees: 38, power: 0.86, splitAfter: 0.2 },
    { degrees: 63, power: 0.78, splitAfter: 0.35 },
  ],
  [{ degrees: 53, power: 0.86 }],
  [{ degrees: 49, power: 1 }],
  [
    { degrees: 48, power: 0.7 },
    { degrees: 47, power: 0.7 },
    { degrees: 64, power: 0.93 },
  ],
  [
    { degrees: 25, power: 1 },
    { degrees: 53, power: 1 },
  ],
  [
    { degrees: 72, power: 0.93 },
    { degrees: 69, power: 1 },
  ],
  [{ degrees: 66, power: 1 }],
  [{ degrees: 72, power: 0.78 }],
  [
    { degrees: 25, power: 0.86 },
    { degrees: 17, power: 1 },
    { degrees: 6, power: 0.93 },
  ],
  [
    { degrees: 56, power: 0.93 },
    { degrees: 53, power: 0.78 },
  ],
];
