import { defineTuning } from '@playhead/core';

/** How many lanes the road has. */
export const LANES = 3;

/** Lengths are in metres, and times in seconds. The road runs towards negative y. */
export const Tuning = defineTuning({
  sphere: { radius: 0.62, health: 5, ability: 10, laneChangeTime: 0.1 },
  speed: { start: 18, max: 38, acceleration: 0.13 },
  jump: { cost: 1, height: 2.3, time: 0.64 },
  special: { cost: 5 },
  obstacle: {
    depth: 0.9,
    /** By how many lanes it blocks. */
    heights: [1.15, 1, 0.9],
    /** Left clear at each end, so that a narrow miss is a miss. */
    margin: 0.22,
  },
  orb: { radius: 0.65, hover: 0.2, height: 1.3 },
  road: {
    laneWidth: 2.4,
    emptyTime: 3.4,
    /** No orb follows another, so at least five of these are obstacles: the special's worth. */
    rowsAhead: 11,
    /** How far behind the sphere a row goes back to its pool. */
    keptBehind: 14,
    /** Time between rows, on top of what a jump and two lane changes take. */
    spareTime: { atStart: 0.32, atMax: 0.03, random: 0.16 },
    /** The weights of obstacles one, two and three lanes wide. */
    widths: { atStart: [5, 4, 2], atMax: [2, 5, 4] },
    /** The chance that an orb follows an obstacle. */
    orbChance: { atStart: 0.7, atMax: 0.45 },
    /** The share of those orbs that give health. It falls, so that a long run stays tense. */
    healthShare: { atStart: 0.18, atMax: 0.06 },
  },
});
