import { defineTuning, ranged } from '@playhead/core';

/** How many lanes the road has. */
export const LANES = 3;

const SECONDS = { min: 0, max: 600, unit: 's' };
const SIZE = { min: 0.1, max: 10, unit: 'm' };
const HEIGHT = { min: 0, max: 20, unit: 'm' };
const SPEED = { min: 0, max: 1000, unit: 'm/s' };
const AMOUNT = { min: 0, max: 1e6 };
const CHANCE = { min: 0, max: 1 };
const DURATION = { min: 0.05, max: 10, unit: 's' };
const LEG = { min: 100, max: 1e6, unit: 'm' };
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
    time: ranged(0.64, DURATION),
    /** A press this long before landing still jumps. */
    earlyPress: ranged(0.12, SECONDS),
  },
  special: { cost: ranged(5, AMOUNT), recharge: ranged(1, SECONDS) },
  nearMiss: {
    /** A swerve is a near miss if the sphere was this close to a hit. */
    time: ranged(0.22, SECONDS),
    perAbility: ranged(3, { min: 1, max: 100, step: 1 }),
  },
  legs: {
    /** The first legs are short, so that a beginner sees every district. */
    firstLengths: ranged([1500, 2000, 2800, 4000], LEG),
    length: ranged(4200, LEG),
    /** What the gate at the start of a leg gives. */
    health: ranged(1, AMOUNT),
    /** Each leg has this share of the last one's health orbs, so that every run ends some time. */
    healthKept: ranged(0.7, CHANCE),
  },
  novelties: {
    /** The plain road at the start of a leg, while the player reads what is new. */
    warning: ranged(3, SECONDS),
    /** The chance that a row which suits a novelty becomes one. */
    chances: {
      slider: ranged(0.2, CHANCE),
      faller: ranged(0.14, CHANCE),
      overhead: ranged(0.13, CHANCE),
      spring: ranged(0.15, CHANCE),
      charger: ranged(0.28, CHANCE),
      shield: ranged(0.025, CHANCE),
      tower: ranged(0.16, CHANCE),
      sweeper: ranged(0.33, CHANCE),
      star: ranged(0.08, CHANCE),
      drifter: ranged(0.25, CHANCE),
    },
    /** Multiplies a novelty's chance in its own leg, and every obstacle's once all have come. */
    newChance: ranged(3, { min: 0, max: 100 }),
    /** A slide and a fall each take `time`, and are over `endsAt` before the sphere gets there. */
    slide: { time: ranged(0.45, DURATION), endsAt: ranged(0.5, SECONDS) },
    fall: { time: ranged(0.5, DURATION), endsAt: ranged(0.55, SECONDS), height: ranged(7, HEIGHT) },
    /** A charger comes at this share of the sphere's speed, for the last `time` before they meet. */
    charge: { time: ranged(1.1, DURATION), pace: ranged(0.55, CHANCE) },
    sweep: { period: ranged(2.4, DURATION) },
    overhead: { z: ranged(1.75, HEIGHT), height: ranged(1.1, HEIGHT) },
    tower: { height: ranged(3.8, HEIGHT) },
    star: { time: ranged(10, SECONDS) },
  },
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
