import { defineTuning, ranged } from '@playhead/core';

/** How many lanes the road has. */
export const LANES = 3;

const SECONDS = { min: 0, max: 600, unit: 's' };
const SIZE = { min: 0.1, max: 10, unit: 'm' };
const HEIGHT = { min: 0, max: 20, unit: 'm' };
const SPEED = { min: 0, max: 1000, unit: 'm/s' };
const AMOUNT = { min: 0, max: 1e6 };
const CHANCE = { min: 0, max: 1 };
const WEIGHTS = { min: 0, max: 1000, minLength: LANES };

/** Lengths are in metres, and times in seconds. The road runs towards negative y. */
export const Tuning = defineTuning({
  sphere: {
    radius: ranged(0.62, SIZE),
    health: ranged(5, { ...AMOUNT, min: 1 }),
    ability: ranged(10, AMOUNT),
    laneChangeTime: ranged(0.1, SECONDS),
  },
  speed: {
    start: ranged(18, SPEED),
    max: ranged(38, SPEED),
    acceleration: ranged(0.13, { min: 0, max: 1000, unit: 'm/s²' }),
  },
  jump: {
    cost: ranged(1, AMOUNT),
    height: ranged(2.3, HEIGHT),
    time: ranged(0.64, { min: 0.05, max: 10, unit: 's' }),
  },
  special: { cost: ranged(5, AMOUNT) },
  obstacle: {
    depth: ranged(0.9, SIZE),
    /** By how many lanes it blocks. */
    heights: ranged([1.15, 1, 0.9], { ...HEIGHT, minLength: LANES }),
    /** Left clear at each end, so that a narrow miss is a miss. */
    margin: ranged(0.22, { min: 0, max: 0.7, unit: 'm' }),
  },
  orb: { radius: ranged(0.65, SIZE), hover: ranged(0.2, HEIGHT), height: ranged(1.3, SIZE) },
  road: {
    laneWidth: ranged(2.4, { ...SIZE, min: 1.5 }),
    emptyTime: ranged(3.4, SECONDS),
    /** No orb follows another, so at least five of these are obstacles: the special's worth. */
    rowsAhead: ranged(11, { min: 1, max: 200, step: 1 }),
    /** How far behind the sphere a row goes back to its pool. */
    keptBehind: ranged(14, { min: 0, max: 60, unit: 'm' }),
    /** Time between rows, on top of what a jump and two lane changes take. */
    spareTime: {
      atStart: ranged(0.32, SECONDS),
      atMax: ranged(0.03, SECONDS),
      random: ranged(0.16, SECONDS),
    },
    /** The weights of obstacles one, two and three lanes wide. */
    widths: { atStart: ranged([5, 4, 2], WEIGHTS), atMax: ranged([2, 5, 4], WEIGHTS) },
    /** The chance that an orb follows an obstacle. */
    orbChance: { atStart: ranged(0.7, CHANCE), atMax: ranged(0.45, CHANCE) },
    /** The share of those orbs that give health. It falls, so that a long run stays tense. */
    healthShare: { atStart: ranged(0.18, CHANCE), atMax: ranged(0.06, CHANCE) },
  },
});
