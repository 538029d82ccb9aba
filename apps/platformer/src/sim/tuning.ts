import { defineTuning, type Immutable } from '@playhead/core';

/** A tile's side, in world units. A world unit is one pixel of the art. */
export const TILE = 16;

/** The art and the reach check are made for these: one tile wide at most, and two high. */
export const BEAGLE_SIZE = { width: 14, height: 22 };
export const ENEMY_SIZE = { width: 14, height: 12 };

/** Lengths are world units and times are seconds, unless they say otherwise. */
export const Tuning = defineTuning({
  /** Both the controller and the generator's reach check read these. */
  moves: {
    runSpeed: 128,
    speedUpTime: 0.09,
    stopTime: 0.06,
    airControl: 0.8,
    jumpHeight: 54,
    minJumpHeight: 15,
    riseTime: 0.36,
    fallTime: 0.3,
    floatTime: 0.1,
    maxFallSpeed: 330,
    airJumps: 1,
    airJumpHeight: 40,
    jumpBoost: 1.3,
    dashDistance: 54,
    dashTime: 0.16,
    dashCooldown: 0.25,
    ledgeGrace: 0.1,
    jumpBuffer: 0.12,
    cornerSlide: 6,
  },
  beagle: {
    hearts: 3,
    safeTime: 1.5,
    stompBounce: 36,
    knockbackHeight: 18,
    knockbackSpeed: 110,
    stunTime: 0.25,
    /** A dash still kills for this long after it ends, so that one a hair short isn't punished. */
    dashGrace: 0.07,
  },
  cave: {
    /** The share of a room that starts as rock, from 0 to 100. */
    fillPercent: 42,
    /** How many generations the automaton runs. */
    smoothness: 4,
    /** The share of the beagle's real jump that a cave may ask for. */
    caution: 0.8,
    /** The most rooms that the path crosses in one row. */
    longestRun: 4,
    sideRoomChance: 0.55,
    /** Rooms made in each tick behind the door. */
    roomsPerTick: 24,
  },
  enemies: {
    points: 1,
    speed: 26,
    speedPerLevel: 2,
    maxSpeed: 56,
    perRoom: 1.4,
    perRoomPerLevel: 0.2,
    /** In tiles. */
    spawnClearance: 9,
    heartChance: 0.25,
    treasureChance: 0.4,
  },
  /** Points, and how often each turns up as a room's prize or an enemy's drop. */
  treasure: {
    biscuit: { points: 1, weight: 16 },
    bone: { points: 5, weight: 12 },
    ball: { points: 15, weight: 5 },
    star: { points: 50, weight: 1.5 },
  },
  doorTime: 0.7,
  endingTime: 1.1,
  wakeDistance: 420,
});

export type Tuned = Immutable<typeof Tuning.defaults>;

export const TREASURE_KINDS = ['biscuit', 'bone', 'ball', 'star'] as const;
export type TreasureKind = (typeof TREASURE_KINDS)[number];
